// Package lang names the dialect being compiled and the few notions that every
// stage shares. It imports nothing of the compiler.
package lang

// Options describe the source language.
type Options struct {
	C         int  // year of the C standard, such as 1999; 0 in C++
	CPlusPlus int  // year of the C++ standard, such as 2017; 0 in C
	GNU       bool // a gnu* standard

	// OpenCL is the OpenCL C version (100, 110, 120, 200 or 300), or 0. In C++ for
	// OpenCL it is the compatible version, 200 or 300.
	OpenCL          int
	OpenCLCPlusPlus int // 100 or 202100 in C++ for OpenCL, else 0

	CUDA     bool // also set for HIP
	HIP      bool
	IsDevice bool // -fcuda-is-device

	// What the OpenCL version and its features allow.
	GenericAddressSpace bool
	Pipes               bool
	Blocks              bool
	NativeHalf          bool // half and __fp16 compute in their own precision
	NativeHalfArgs      bool // __fp16 can be passed and returned

	IncludeDefaultHeader     bool
	DeclareOpenCLBuiltins    bool
	SinglePrecisionConstants bool
	FastRelaxedMath          bool
	FiniteMathOnly           bool
	FastMath                 bool
	FakeAddressSpaceMap      bool
	AddressSpaceMapMangling  bool // address spaces mangle as the target's numbers

	RelocatableDeviceCode       bool // -fgpu-rdc
	HostDeviceConstexpr         bool // constexpr functions are on both sides
	ImplicitHostDeviceTemplates bool
	AllowDeviceInit             bool
	DeferDiagnostics            bool // -fgpu-defer-diag
	ExcludeWrongSideOverloads   bool
	HIPNewLaunchAPI             bool
	PerThreadDefaultStream      bool
	OffloadViaLLVM              bool
	MaxThreadsPerBlock          int
	CUID                        string
	SDKVersion                  string // -target-sdk-version

	OpenMP                    bool // -fopenmp, for a program that has no directives
	Exceptions, CXXExceptions bool
	Microsoft                 bool // -fms-extensions, of which only the keywords are covered
	DeclSpec                  bool // __declspec is a keyword
	Freestanding              bool
	NoBuiltin                 bool
	NoBuiltinFuncs            []string
	MathErrno                 bool
	UnsignedChar              bool
	SizedDeallocation         bool
	GNUCVersion               string
	Optimize, OptimizeSize    bool
	LaxVectorConversions      LaxVectors
	FPContract                Contract

	Visibility             Visibility // -fvisibility
	VisibilityForExterns   bool       // -fapply-global-visibility-to-externs
	InlineVisibilityHidden bool
}

// IsCXX reports whether the language is C++ or is built on it.
func (o *Options) IsCXX() bool { return o.CPlusPlus != 0 }

// IsOpenCL reports whether the language is OpenCL C or C++ for OpenCL.
func (o *Options) IsOpenCL() bool { return o.OpenCL != 0 }

// LaxVectors says which vectors of equal size convert implicitly.
type LaxVectors uint8

// The values of -flax-vector-conversions.
const (
	LaxNone LaxVectors = iota
	LaxInteger
	LaxAll
)

// Contract says when a multiplication and an addition may fuse.
type Contract uint8

// The values of -ffp-contract.
const (
	ContractOff Contract = iota
	ContractOn
	ContractFast
	ContractFastHonorPragmas
)

// Visibility is how far outside its module a symbol is seen.
type Visibility uint8

// The visibilities, from most to least visible.
const (
	DefaultVisibility Visibility = iota
	ProtectedVisibility
	HiddenVisibility
)

// An Op is an operator as it is spelled: "+", "<<=", "()", "[]", "new[]".
type Op string

// A Side is where a CUDA or HIP function runs.
type Side uint8

// The sides, in the order that diagnostics select them.
const (
	SideDevice Side = iota
	SideGlobal
	SideHost
	SideHostDevice
	SideInvalid // an implicit member whose parts disagree
)

// An Access is the access qualifier of an image or a pipe.
type Access uint8

// The access qualifiers.
const (
	ReadOnly Access = iota
	WriteOnly
	ReadWrite
)

func (a Access) String() string { return [...]string{"read_only", "write_only", "read_write"}[a] }

// An OpaqueKind is all that a target needs to know about an OpenCL type.
type OpaqueKind uint8

// The kinds of opaque type.
const (
	NotOpaque OpaqueKind = iota
	Image
	Pipe
	Sampler
	Event
	ClkEvent
	Queue
	ReserveID
	MotionEstimation // one of Intel's intel_sub_group_avc_* types
)
