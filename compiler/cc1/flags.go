package cc1

import (
	"errors"
	"strings"
)

// A flag is one spelling on the command line.
type flag struct {
	name  string
	form  form
	apply func(o *Options, value string) error // nil when the flag is read elsewhere, or has no effect
}

// A form says where a flag's value stands.
type form uint8

const (
	alone form = iota
	joined
	separate
	joinedOrSeparate
)

var flags = [...]flag{
	// What to do
	{"-fsyntax-only", alone, func(o *Options, _ string) error { return set(&o.Action, CheckOnly) }},
	{"-E", alone, func(o *Options, _ string) error { return set(&o.Action, Preprocess) }},
	{"-emit-llvm", alone, func(o *Options, _ string) error { return set(&o.Action, EmitLLVM) }},
	{"-emit-cir", alone, func(o *Options, _ string) error { return set(&o.Action, EmitCIR) }},
	{"-emit-llvm-only", alone, func(o *Options, _ string) error { return set(&o.Action, GenerateOnly) }},
	{"-S", alone, func(o *Options, _ string) error { return set(&o.Action, Assemble) }},
	{"-help", alone, func(o *Options, _ string) error { return set(&o.Action, ShowHelp) }},
	{"--help", alone, func(o *Options, _ string) error { return set(&o.Action, ShowHelp) }},
	{"-version", alone, func(o *Options, _ string) error { return set(&o.Action, ShowVersion) }},
	{"--version", alone, func(o *Options, _ string) error { return set(&o.Action, ShowVersion) }},
	{"-o", separate, func(o *Options, v string) error { return set(&o.Output, v) }},
	{"-fclangir", alone, func(o *Options, _ string) error { return set(&o.ClangIR, true) }},
	{"-fno-clangir", alone, func(o *Options, _ string) error { return set(&o.ClangIR, false) }},
	{"-disable-llvm-passes", alone, func(o *Options, _ string) error { return set(&o.DisablePasses, true) }},
	{"-disable-llvm-optzns", alone, func(o *Options, _ string) error { return set(&o.DisablePasses, true) }},
	{"-mllvm", separate, setLLVMOption},

	// Read by chooseLanguage, finish and their helpers
	{"-x", joinedOrSeparate, nil},
	{"-std=", joined, nil},
	{"--std=", joined, nil},
	{"-cl-std=", joined, nil},
	{"--std", separate, nil},
	{"-verify", alone, nil},
	{"-cl-opt-disable", alone, nil},
	{"-cl-mad-enable", alone, nil},

	// The target
	{"-triple", separate, func(o *Options, v string) error { return set(&o.Target.Triple, v) }},
	{"-triple=", joined, func(o *Options, v string) error { return set(&o.Target.Triple, v) }},
	{"-target-cpu", separate, func(o *Options, v string) error { return set(&o.Target.CPU, v) }},
	{"-target-feature", separate, func(o *Options, v string) error { return add(&o.Target.Features, v) }},
	{"-aux-triple", separate, func(o *Options, v string) error { return set(&o.Aux.Triple, v) }},
	{"-aux-target-cpu", separate, func(o *Options, v string) error { return set(&o.Aux.CPU, v) }},
	{"-aux-target-feature", separate, func(o *Options, v string) error { return add(&o.Aux.Features, v) }},
	{"-cl-ext=", joined, func(o *Options, v string) error { return add(&o.Target.Extensions, strings.Split(v, ",")...) }},
	{"-ffake-address-space-map", alone, func(o *Options, _ string) error { return set(&o.Lang.FakeAddressSpaceMap, true) }},
	{"-faddress-space-map-mangling=", joined, setSpaceMangling},
	{"-mcode-object-version=", joined, setCodeObjectVersion},
	{"-mno-amdgpu-ieee", alone, func(o *Options, _ string) error { return set(&o.CodeGen.AMDGPUIEEE, false) }},

	// The preprocessor
	{"-D", joinedOrSeparate, func(o *Options, v string) error { return add(&o.Macros, Macro{Text: v}) }},
	{"-U", joinedOrSeparate, func(o *Options, v string) error { return add(&o.Macros, Macro{Text: v, Undefine: true}) }},
	{"-I", joinedOrSeparate, func(o *Options, v string) error { return add(&o.UserDirs, v) }},
	{"-iquote", joinedOrSeparate, func(o *Options, v string) error { return add(&o.QuoteDirs, v) }},
	{"-isystem", joinedOrSeparate, func(o *Options, v string) error { return add(&o.SystemDirs, v) }},
	{"-internal-isystem", joinedOrSeparate, func(o *Options, v string) error { return add(&o.SystemDirs, v) }},
	{"-include", joinedOrSeparate, func(o *Options, v string) error { return add(&o.Includes, v) }},
	{"-P", alone, func(o *Options, _ string) error { return set(&o.NoLineMarkers, true) }},
	{"-dM", alone, func(o *Options, _ string) error { return set(&o.MacrosOnly, true) }},
	{"-dD", alone, func(o *Options, _ string) error { return set(&o.KeepDefines, true) }},
	{"-fgnuc-version=", joined, func(o *Options, v string) error { return set(&o.Lang.GNUCVersion, v) }},

	// Diagnostics
	{"-W", joined, func(o *Options, v string) error { return add(&o.Diag.Warnings, v) }},
	{"-w", alone, func(o *Options, _ string) error { return set(&o.Diag.NoWarnings, true) }},
	{"-pedantic", alone, func(o *Options, _ string) error { return set(&o.Diag.Pedantic, true) }},
	{"-pedantic-errors", alone, func(o *Options, _ string) error { return set(&o.Diag.PedanticErrors, true) }},
	{"-ferror-limit", separate, func(o *Options, v string) error { return number(&o.Diag.ErrorLimit, v) }},
	{"-verify=", joined, addVerifyPrefixes},
	{"-verify-ignore-unexpected=", joined, ignoreLevels},
	{"-verify-ignore-unexpected", alone, func(o *Options, _ string) error { return ignoreLevels(o, "note,remark,warning,error") }},
	{"-fno-caret-diagnostics", alone, func(o *Options, _ string) error { return set(&o.Style.NoSnippet, true) }},
	{"-fno-diagnostics-show-option", alone, func(o *Options, _ string) error { return set(&o.Style.NoFlag, true) }},
	{"-fno-show-column", alone, func(o *Options, _ string) error { return set(&o.Style.NoColumn, true) }},

	// The language
	{"-fblocks", alone, func(o *Options, _ string) error { return set(&o.Lang.Blocks, true) }},
	{"-fdeclspec", alone, func(o *Options, _ string) error { return set(&o.Lang.DeclSpec, true) }},
	{"-fno-declspec", alone, func(o *Options, _ string) error { return set(&o.Lang.DeclSpec, false) }},
	{"-fms-extensions", alone, func(o *Options, _ string) error { return set(&o.Lang.Microsoft, true) }},
	{"-fms-compatibility", alone, func(o *Options, _ string) error { return set(&o.Lang.Microsoft, true) }},
	{"-fexceptions", alone, func(o *Options, _ string) error { return set(&o.Lang.Exceptions, true) }},
	{"-fcxx-exceptions", alone, func(o *Options, _ string) error { return set(&o.Lang.CXXExceptions, true) }},
	{"-fno-builtin", alone, func(o *Options, _ string) error { return set(&o.Lang.NoBuiltin, true) }},
	{"-fno-builtin-", joined, func(o *Options, v string) error { return add(&o.Lang.NoBuiltinFuncs, v) }},
	{"-ffreestanding", alone, func(o *Options, _ string) error {
		return errors.Join(set(&o.Lang.Freestanding, true), set(&o.Lang.NoBuiltin, true))
	}},
	{"-fno-signed-char", alone, func(o *Options, _ string) error { return set(&o.Lang.UnsignedChar, true) }},
	{"-fsized-deallocation", alone, func(o *Options, _ string) error { return set(&o.Lang.SizedDeallocation, true) }},
	{"-fno-sized-deallocation", alone, func(o *Options, _ string) error { return set(&o.Lang.SizedDeallocation, false) }},
	{"-fnative-half-type", alone, func(o *Options, _ string) error { return set(&o.Lang.NativeHalf, true) }},
	{"-fnative-half-arguments-and-returns", alone, func(o *Options, _ string) error { return set(&o.Lang.NativeHalfArgs, true) }},
	{"-flax-vector-conversions=", joined, func(o *Options, v string) error { return choose(&o.Lang.LaxVectorConversions, v, "none integer all") }},

	// OpenCL
	{"-finclude-default-header", alone, func(o *Options, _ string) error { return set(&o.Lang.IncludeDefaultHeader, true) }},
	{"-fdeclare-opencl-builtins", alone, func(o *Options, _ string) error { return set(&o.Lang.DeclareOpenCLBuiltins, true) }},
	{"-cl-single-precision-constant", alone, func(o *Options, _ string) error { return set(&o.Lang.SinglePrecisionConstants, true) }},
	{"-cl-kernel-arg-info", alone, func(o *Options, _ string) error { return set(&o.CodeGen.KernelArgInfo, true) }},
	{"-cl-uniform-work-group-size", alone, func(o *Options, _ string) error { return set(&o.CodeGen.UniformWorkGroup, true) }},
	{"-cl-fp32-correctly-rounded-divide-sqrt", alone, func(o *Options, _ string) error { return set(&o.CodeGen.CorrectlyRoundedDivideSqrt, true) }},

	// CUDA and HIP
	{"-fcuda-is-device", alone, func(o *Options, _ string) error { return set(&o.Lang.IsDevice, o.Lang.CUDA) }},
	{"-fgpu-rdc", alone, func(o *Options, _ string) error { return set(&o.Lang.RelocatableDeviceCode, true) }},
	{"-fno-gpu-rdc", alone, func(o *Options, _ string) error { return set(&o.Lang.RelocatableDeviceCode, false) }},
	{"-fno-cuda-host-device-constexpr", alone, func(o *Options, _ string) error { return set(&o.Lang.HostDeviceConstexpr, false) }},
	{"-foffload-implicit-host-device-templates", alone, func(o *Options, _ string) error { return set(&o.Lang.ImplicitHostDeviceTemplates, true) }},
	{"-fno-offload-implicit-host-device-templates", alone, func(o *Options, _ string) error { return set(&o.Lang.ImplicitHostDeviceTemplates, false) }},
	{"-fgpu-allow-device-init", alone, func(o *Options, _ string) error { return set(&o.Lang.AllowDeviceInit, o.Lang.HIP) }},
	{"-fcuda-allow-variadic-functions", alone, nil},
	{"-fopenmp", alone, func(o *Options, _ string) error { return set(&o.Lang.OpenMP, true) }},
	{"-fgpu-defer-diag", alone, func(o *Options, _ string) error { return set(&o.Lang.DeferDiagnostics, true) }},
	{"-fgpu-exclude-wrong-side-overloads", alone, func(o *Options, _ string) error { return set(&o.Lang.ExcludeWrongSideOverloads, true) }},
	{"-fhip-new-launch-api", alone, func(o *Options, _ string) error { return set(&o.Lang.HIPNewLaunchAPI, true) }},
	{"-fno-hip-new-launch-api", alone, func(o *Options, _ string) error { return set(&o.Lang.HIPNewLaunchAPI, false) }},
	{"-foffload-via-llvm", alone, func(o *Options, _ string) error { return set(&o.Lang.OffloadViaLLVM, true) }},
	{"--offload-new-driver", alone, func(o *Options, _ string) error { return set(&o.CodeGen.NewOffloadDriver, true) }},
	{"-fgpu-default-stream=", joined, func(o *Options, v string) error {
		return either(&o.Lang.PerThreadDefaultStream, v, "legacy", "per-thread")
	}},
	{"--gpu-max-threads-per-block=", joined, func(o *Options, v string) error { return number(&o.Lang.MaxThreadsPerBlock, v) }},
	{"-cuid=", joined, func(o *Options, v string) error { return set(&o.Lang.CUID, v) }},
	{"-target-sdk-version=", joined, func(o *Options, v string) error { return set(&o.Lang.SDKVersion, v) }},
	{"-fcuda-include-gpubinary", separate, func(o *Options, v string) error { return set(&o.CodeGen.GPUBinaryName, v) }},
	{"-foffload-uniform-block", alone, func(o *Options, _ string) error { return set(&o.CodeGen.UniformWorkGroup, true) }},
	{"-fno-offload-uniform-block", alone, func(o *Options, _ string) error { return set(&o.CodeGen.UniformWorkGroup, false) }},
	{"-fhip-kernel-arg-name", alone, func(o *Options, _ string) error { return set(&o.CodeGen.KernelArgNames, true) }},
	{"-fhip-fp32-correctly-rounded-divide-sqrt", alone, func(o *Options, _ string) error { return set(&o.CodeGen.CorrectlyRoundedDivideSqrt, true) }},
	{"-fno-hip-fp32-correctly-rounded-divide-sqrt", alone, func(o *Options, _ string) error { return set(&o.CodeGen.CorrectlyRoundedDivideSqrt, false) }},
	{"-mprintf-kind=", joined, setPrintfKind},
	{"-fatomic-remote-memory", alone, func(o *Options, _ string) error { return set(&o.CodeGen.AtomicRemoteMemory, true) }},
	{"-fatomic-fine-grained-memory", alone, func(o *Options, _ string) error { return set(&o.CodeGen.AtomicFineGrainedMemory, true) }},
	{"-fatomic-ignore-denormal-mode", alone, func(o *Options, _ string) error { return set(&o.CodeGen.AtomicIgnoreDenormalMode, true) }},
	{"-munsafe-fp-atomics", alone, func(o *Options, _ string) error { return set(&o.CodeGen.AtomicIgnoreDenormalMode, true) }},

	// Floating point
	{"-cl-fast-relaxed-math", alone, func(o *Options, _ string) error { return set(&o.Lang.FastRelaxedMath, true) }},
	{"-ffast-math", alone, func(o *Options, _ string) error { return set(&o.Lang.FastMath, true) }},
	// These two do nothing in clang -cc1: its driver adds -menable-no-infs and -menable-no-nans.
	{"-cl-finite-math-only", alone, func(*Options, string) error { return nil }},
	{"-ffinite-math-only", alone, func(*Options, string) error { return nil }},
	{"-cl-unsafe-math-optimizations", alone, func(o *Options, _ string) error { return set(&o.CodeGen.UnsafeMath, true) }},
	{"-funsafe-math-optimizations", alone, func(o *Options, _ string) error { return set(&o.CodeGen.UnsafeMath, true) }},
	{"-cl-no-signed-zeros", alone, func(o *Options, _ string) error { return set(&o.CodeGen.NoSignedZeros, true) }},
	{"-fno-signed-zeros", alone, func(o *Options, _ string) error { return set(&o.CodeGen.NoSignedZeros, true) }},
	{"-menable-no-infs", alone, func(o *Options, _ string) error { return set(&o.CodeGen.NoInfs, true) }},
	{"-menable-no-nans", alone, func(o *Options, _ string) error { return set(&o.CodeGen.NoNaNs, true) }},
	{"-mreassociate", alone, func(o *Options, _ string) error { return set(&o.CodeGen.Reassociate, true) }},
	{"-freciprocal-math", alone, func(o *Options, _ string) error { return set(&o.CodeGen.Reciprocal, true) }},
	{"-fapprox-func", alone, func(o *Options, _ string) error { return set(&o.CodeGen.ApproxFunc, true) }},
	{"-fmath-errno", alone, func(o *Options, _ string) error { return set(&o.Lang.MathErrno, !o.Lang.IsOpenCL()) }},
	{"-ffp-contract=", joined, setContract},
	{"-fdenormal-fp-math=", joined, func(o *Options, v string) error { return setDenormal(&o.CodeGen.Denormal, v) }},
	{"-fdenormal-fp-math-f32=", joined, func(o *Options, v string) error { return setDenormal(&o.CodeGen.DenormalF32, v) }},
	{"-ffp-exception-behavior=", joined, only("ignore")},

	// Code generation
	{"-O", joined, setOptLevel},
	{"-fvisibility=", joined, setVisibility},
	{"-fapply-global-visibility-to-externs", alone, func(o *Options, _ string) error { return set(&o.Lang.VisibilityForExterns, true) }},
	{"-fvisibility-inlines-hidden", alone, func(o *Options, _ string) error { return set(&o.Lang.InlineVisibilityHidden, true) }},
	{"-disable-O0-optnone", alone, func(o *Options, _ string) error { return set(&o.CodeGen.DisableO0OptNone, true) }},
	{"-disable-lifetime-markers", alone, func(o *Options, _ string) error { return set(&o.CodeGen.DisableLifetimeMarkers, true) }},
	{"-discard-value-names", alone, func(o *Options, _ string) error { return set(&o.CodeGen.DiscardValueNames, true) }},
	{"-enable-noundef-analysis", alone, func(o *Options, _ string) error { return set(&o.CodeGen.NoUndefAnalysis, true) }},
	{"-no-enable-noundef-analysis", alone, func(o *Options, _ string) error { return set(&o.CodeGen.NoUndefAnalysis, false) }},
	{"-fno-inline", alone, func(o *Options, _ string) error { return set(&o.CodeGen.NoInline, true) }},
	{"-relaxed-aliasing", alone, func(o *Options, _ string) error { return set(&o.CodeGen.StrictAliasing, false) }},
	{"-fno-delete-null-pointer-checks", alone, func(o *Options, _ string) error { return set(&o.CodeGen.NullPointerIsValid, true) }},
	{"-fcommon", alone, func(o *Options, _ string) error { return set(&o.CodeGen.Common, true) }},
	{"-fno-common", alone, func(o *Options, _ string) error { return set(&o.CodeGen.Common, false) }},
	{"-funroll-loops", alone, func(o *Options, _ string) error { return set(&o.CodeGen.UnrollLoops, true) }},
	{"-fno-unroll-loops", alone, func(o *Options, _ string) error { return set(&o.CodeGen.UnrollLoops, false) }},
	{"-fno-threadsafe-statics", alone, func(o *Options, _ string) error { return set(&o.CodeGen.ThreadsafeStatics, false) }},
	{"-fwrapv", alone, func(o *Options, _ string) error { return set(&o.CodeGen.WrapV, true) }},
	{"-fno-ident", alone, func(o *Options, _ string) error { return set(&o.CodeGen.Ident, "") }},
	{"-Qn", alone, func(o *Options, _ string) error { return set(&o.CodeGen.Ident, "") }},
	{"-fconvergent-functions", alone, func(o *Options, _ string) error { return set(&o.convergent, new(true)) }},
	{"-fno-convergent-functions", alone, func(o *Options, _ string) error { return set(&o.convergent, new(false)) }},

	// A spelling that clang has dropped, kept so that old tests port unchanged. The
	// other such spelling is -S with -emit-llvm: see finish.
	{"-fvisibility", separate, setOldVisibility},

	// Flags that change nothing that the core produces
	{"-cc1", alone, nil},
	{"-nostdsysteminc", alone, nil},
	{"-disable-free", alone, nil},
	{"-fno-autolink", alone, nil},
	{"-fno-validate-pch", alone, nil},
	{"-frecovery-ast", alone, nil},
	{"-fno-rounding-math", alone, nil},
	{"-fexperimental-new-constant-interpreter", alone, nil},
	{"-fexperimental-strict-floating-point", alone, nil},
	{"-gno-column-info", alone, nil},
	{"-disable-llvm-verifier", alone, nil},
	{"-cl-strict-aliasing", alone, nil},
	{"-resource-dir", separate, nil},
	{"-main-file-name", separate, nil},
	{"-debugger-tuning=", joined, nil},
}
