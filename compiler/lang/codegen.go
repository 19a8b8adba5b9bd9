package lang

// CodeGen holds the options that change the generated code but not the language.
type CodeGen struct {
	MainFile  string
	OptLevel  int // 0 to 3
	SizeLevel int // 1 for -Os, 2 for -Oz

	DisableO0OptNone       bool
	DisableLifetimeMarkers bool
	DiscardValueNames      bool
	NoUndefAnalysis        bool // parameters and results get noundef
	NoInline               bool
	StrictAliasing         bool // TBAA when optimising
	NullPointerIsValid     bool
	Common                 bool // -fcommon
	UnrollLoops            bool
	ThreadsafeStatics      bool
	Convergent             bool // functions are convergent unless marked otherwise
	WrapV                  bool
	Ident                  string // empty for -fno-ident

	NoInfs, NoNaNs, NoSignedZeros bool
	Reassociate, Reciprocal       bool
	ApproxFunc, UnsafeMath        bool
	LessPreciseFPMAD              bool
	Denormal, DenormalF32         string // as in the function attribute: "preserve-sign,preserve-sign"
	CorrectlyRoundedDivideSqrt    bool

	KernelArgInfo    bool // -cl-kernel-arg-info
	KernelArgNames   bool // -fhip-kernel-arg-name
	UniformWorkGroup bool

	CodeObjectVersion int // AMDGPU: 400, 500 or 600; 0 for none
	AMDGPUIEEE        bool
	BufferedPrintf    bool // -mprintf-kind=buffered
	PrintfKindGiven   bool

	AtomicRemoteMemory, AtomicFineGrainedMemory, AtomicIgnoreDenormalMode bool

	GPUBinaryName    string // -fcuda-include-gpubinary
	GPUBinary        []byte
	NewOffloadDriver bool

	// Era2019 selects the conventions of tests that write "-fvisibility X" in two
	// words: __constant__ variables are not constant, and nothing is implicitly dso_local.
	Era2019 bool
}
