package target

// A processor is a value of -target-cpu.
type processor struct {
	names   string // the canonical name, then its aliases
	traits  traits
	like    string // a processor whose features this one starts from
	changes string // features added with + and removed with -
}

type traits uint8

const (
	fastFMAF traits = 1 << iota
	fmaf
	xnack
	sramECC
	workGroupProcessor
	atomics // an r600 processor with OpenCL's 32-bit atomics
)

var amdgcnProcessors = []processor{
	{"gfx600 tahiti", fastFMAF, "", "+atomic-fmin-fmax-global-f32 +atomic-fmin-fmax-global-f64 +cube-insts +cvt-pknorm-vop2-insts +gws +image-insts +lerp-inst +s-memtime-inst +sad-insts +wavefrontsize64"},
	{"gfx601 pitcairn verde", 0, "gfx600", ""},
	{"gfx602 hainan oland", 0, "gfx600", ""},
	{"gfx700 kaveri", 0, "gfx600", "+ci-insts +qsad-insts"},
	{"gfx701 hawaii", fastFMAF, "gfx700", ""},
	{"gfx702", fastFMAF, "gfx700", ""},
	{"gfx703 kabini mullins", 0, "gfx700", ""},
	{"gfx704 bonaire", 0, "gfx700", ""},
	{"gfx705", 0, "gfx700", ""},
	{"gfx801 carrizo", fastFMAF | xnack, "gfx700", "+16-bit-insts +dpp +gfx8-insts +s-memrealtime -atomic-fmin-fmax-global-f32 -atomic-fmin-fmax-global-f64"},
	{"gfx802 iceland tonga", 0, "gfx801", ""},
	{"gfx803 fiji polaris10 polaris11", 0, "gfx801", ""},
	{"gfx805 tongapro", 0, "gfx801", ""},
	{"gfx810 stoney", xnack, "gfx801", ""},
	{"gfx900", fastFMAF | xnack, "gfx801", "+gfx9-insts +vmem-to-lds-load-insts"},
	{"gfx902", fastFMAF | xnack, "gfx900", ""},
	{"gfx904", fastFMAF | xnack, "gfx900", ""},
	{"gfx906", fastFMAF | xnack | sramECC, "gfx900", "+dl-insts +dot1-insts +dot10-insts +dot2-insts +dot7-insts"},
	{"gfx908", fastFMAF | xnack | sramECC, "gfx906", "+dot3-insts +dot4-insts +dot5-insts +dot6-insts +mai-insts"},
	{"gfx909", fastFMAF | xnack, "gfx900", ""},
	{"gfx90a", fastFMAF | xnack | sramECC, "gfx908", "+atomic-buffer-global-pk-add-f16-insts +atomic-fadd-rtn-insts +atomic-fmin-fmax-global-f64 +gfx90a-insts"},
	{"gfx90c", fastFMAF | xnack, "gfx900", ""},
	{"gfx942", fastFMAF | xnack | sramECC, "gfx90a", "+atomic-ds-pk-add-16-insts +atomic-flat-pk-add-16-insts +atomic-global-pk-add-bf16-inst +fp8-conversion-insts +fp8-insts +gfx940-insts +xf32-insts -image-insts"},
	{"gfx950", fastFMAF | xnack | sramECC, "gfx942", "+ashr-pk-insts +atomic-buffer-pk-add-bf16-inst +bf8-cvt-scale-insts +bitop3-insts +dot12-insts +dot13-insts +f16bf16-to-fp6bf6-cvt-scale-insts +f32-to-f16bf16-cvt-sr-insts +fp4-cvt-scale-insts +fp6bf6-cvt-scale-insts +fp8-cvt-scale-insts +gfx950-insts +permlane16-swap +permlane32-swap +prng-inst -xf32-insts"},
	{"gfx1010", fastFMAF | xnack | workGroupProcessor, "gfx900", "+atomic-fmin-fmax-global-f32 +atomic-fmin-fmax-global-f64 +dl-insts +gfx10-insts +wavefrontsize32 -wavefrontsize64"},
	{"gfx1011", fastFMAF | xnack | workGroupProcessor, "gfx1010", "+dot1-insts +dot10-insts +dot2-insts +dot5-insts +dot6-insts +dot7-insts"},
	{"gfx1012", fastFMAF | xnack | workGroupProcessor, "gfx1011", ""},
	{"gfx1013", fastFMAF | xnack | workGroupProcessor, "gfx1010", ""},
	{"gfx1030", fastFMAF | workGroupProcessor, "gfx1011", "+gfx10-3-insts"},
	{"gfx1031", fastFMAF | workGroupProcessor, "gfx1030", ""},
	{"gfx1032", fastFMAF | workGroupProcessor, "gfx1030", ""},
	{"gfx1033", fastFMAF | workGroupProcessor, "gfx1030", ""},
	{"gfx1034", fastFMAF | workGroupProcessor, "gfx1030", ""},
	{"gfx1035", fastFMAF | workGroupProcessor, "gfx1030", ""},
	{"gfx1036", fastFMAF | workGroupProcessor, "gfx1030", ""},
	{"gfx1100", fastFMAF | workGroupProcessor, "gfx1030", "+atomic-fadd-rtn-insts +dot12-insts +dot8-insts +dot9-insts +gfx11-insts -atomic-fmin-fmax-global-f64 -dot1-insts -dot2-insts -dot6-insts -s-memrealtime -s-memtime-inst -vmem-to-lds-load-insts"},
	{"gfx1101", fastFMAF | workGroupProcessor, "gfx1100", ""},
	{"gfx1102", fastFMAF | workGroupProcessor, "gfx1100", ""},
	{"gfx1103", fastFMAF | workGroupProcessor, "gfx1100", ""},
	{"gfx1150", fastFMAF | workGroupProcessor, "gfx1100", ""},
	{"gfx1151", fastFMAF | workGroupProcessor, "gfx1100", ""},
	{"gfx1152", fastFMAF | workGroupProcessor, "gfx1100", ""},
	{"gfx1153", fastFMAF | workGroupProcessor, "gfx1100", ""},
	{"gfx1200", fastFMAF | workGroupProcessor, "gfx1100", "+atomic-buffer-global-pk-add-f16-insts +atomic-buffer-pk-add-bf16-inst +atomic-ds-pk-add-16-insts +atomic-flat-pk-add-16-insts +atomic-global-pk-add-bf16-inst +dot11-insts +fp8-conversion-insts +gfx12-insts -dot5-insts -gws"},
	{"gfx1201", fastFMAF | workGroupProcessor, "gfx1200", ""},
	{"gfx1250", fastFMAF, "gfx1200", "+add-min-max-insts +ashr-pk-insts +atomic-fmin-fmax-global-f64 +bf16-cvt-insts +bf16-pk-insts +bf16-trans-insts +bitop3-insts +clusters +fp8e5m3-insts +gfx1250-insts +mcast-load-insts +permlane16-swap +pk-add-min-max-insts +prng-inst +s-wakeup-barrier-inst +setprio-inc-wg-inst +tanh-insts +tensor-cvt-lut-insts +transpose-load-f4f6-insts +vmem-pref-insts -dot10-insts -dot11-insts -dot12-insts -dot9-insts -image-insts"},
	{"gfx1251", fastFMAF, "gfx1250", ""},
	{"gfx9-generic", fastFMAF, "gfx900", ""},
	{"gfx10-1-generic", fastFMAF | workGroupProcessor, "gfx1010", ""},
	{"gfx10-3-generic", fastFMAF | workGroupProcessor, "gfx1030", ""},
	{"gfx11-generic", fastFMAF | workGroupProcessor, "gfx1100", ""},
	{"gfx12-generic", fastFMAF | workGroupProcessor, "gfx1200", ""},
	{"gfx9-4-generic", fastFMAF, "gfx942", "-fp8-conversion-insts -fp8-insts -xf32-insts"},
}

var r600Processors = []processor{
	{names: "r600 rv630 rv635"}, {names: "r630"}, {names: "rs880 rs780 rv610 rv620"}, {names: "rv670"},
	{names: "rv710"}, {names: "rv730"}, {names: "rv770 rv740"},
	{names: "cedar palm", traits: atomics}, {names: "cypress hemlock", traits: atomics | fmaf},
	{names: "juniper", traits: atomics}, {names: "redwood", traits: atomics}, {names: "sumo sumo2", traits: atomics},
	{names: "barts", traits: atomics}, {names: "caicos", traits: atomics},
	{names: "cayman aruba", traits: atomics | fmaf}, {names: "turks", traits: atomics},
}

// x86Processors are keyed by the empty name when no processor is given.
var (
	x86Processors    = []processor{{changes: "+cx8 +x87"}}
	x86_64Processors = []processor{
		{changes: "+cx8 +mmx +sse +sse2 +x87"},
		{names: "x86-64", changes: "+cmov +cx8 +fxsr +mmx +sse +sse2 +x87"},
	}
)

// nvptxProcessors each have one feature, which is their name. They are in order of age.
const nvptxProcessors = "sm_20 sm_21 sm_30 sm_32 sm_35 sm_37 sm_50 sm_52 sm_53 sm_60 sm_61 sm_62 sm_70 sm_72 sm_75 " +
	"sm_80 sm_86 sm_87 sm_88 sm_89 sm_90 sm_90a sm_100 sm_100a sm_101 sm_101a sm_103 sm_103a sm_110 sm_110a " +
	"sm_120 sm_120a sm_121 sm_121a"

// amdSPIRVFeatures are those of spirv64-amd-amdhsa, which stands for any AMDGCN processor.
const amdSPIRVFeatures = "+16-bit-insts +ashr-pk-insts +atomic-buffer-global-pk-add-f16-insts +atomic-buffer-pk-add-bf16-inst " +
	"+atomic-ds-pk-add-16-insts +atomic-fadd-rtn-insts +atomic-flat-pk-add-16-insts +atomic-global-pk-add-bf16-inst " +
	"+bf16-cvt-insts +bf16-trans-insts +bf8-cvt-scale-insts +bitop3-insts +ci-insts +dl-insts +dot1-insts " +
	"+dot10-insts +dot11-insts +dot12-insts +dot13-insts +dot2-insts +dot3-insts +dot4-insts +dot5-insts " +
	"+dot6-insts +dot7-insts +dot8-insts +dot9-insts +dpp +f16bf16-to-fp6bf6-cvt-scale-insts " +
	"+f32-to-f16bf16-cvt-sr-insts +fp4-cvt-scale-insts +fp6bf6-cvt-scale-insts +fp8-conversion-insts " +
	"+fp8-cvt-scale-insts +fp8-insts +fp8e5m3-insts +gfx10-3-insts +gfx10-insts +gfx11-insts +gfx12-insts " +
	"+gfx1250-insts +gfx8-insts +gfx9-insts +gfx90a-insts +gfx940-insts +gfx950-insts +gws +image-insts +mai-insts " +
	"+permlane16-swap +permlane32-swap +prng-inst +s-memrealtime +s-memtime-inst +setprio-inc-wg-inst +tanh-insts " +
	"+tensor-cvt-lut-insts +transpose-load-f4f6-insts +vmem-pref-insts +vmem-to-lds-load-insts +wavefrontsize32 " +
	"+wavefrontsize64 "

// ptxVersions are the features that name a version of PTX, in order of age.
const ptxVersions = "ptx60 ptx61 ptx62 ptx63 ptx64 ptx65 ptx70 ptx71 ptx72 ptx73 ptx74 ptx75 ptx76 ptx77 ptx78 " +
	"ptx80 ptx81 ptx82 ptx83 ptx84 ptx85 ptx86 ptx87 ptx88 ptx90"
