package diag

// Misuses of any builtin.
const (
	NeedsFeature         Error = "%0 needs target feature %1"
	BuiltinNeedsConstant Error = "argument to %0 must be a constant integer"
)

// Misuses of AMDGPU's builtins.
const (
	InvalidLDSSize         Error = "invalid size value"
	ValidLDSSizes          Note  = "size must be %select{1, 2, or 4|1, 2, 4, 12 or 16}0"
	ScopeNotLiteral        Error = "expression is not a string literal"
	CooperativeAtomicSpace Error = "cooperative atomic requires a global or generic pointer"
	ArgumentTypesDiffer    Error = "arguments are of different types (%0 vs %1)"
)

// Misuses of OpenCL's built-in functions.
const (
	CallNeedsSubgroups        Error = "use of declaration %0 requires cl_khr_subgroups or __opencl_c_subgroups support"
	NotAGenericPointer        Error = "invalid argument '%0' to function: %1, expecting a generic pointer argument"
	NotAPipe                  Error = "first argument to %0 must be a pipe type"
	WrongPipeAccess           Error = "invalid pipe access modifier (expecting %0)"
	PipeArgumentCount         Error = "invalid number of arguments to function: %0"
	PipeArgumentType          Error = "invalid argument type to function %0 (expecting %1 having %2)"
	ExpectedArgumentType      Error = "illegal call to %0, expected %1 argument type"
	EnqueuedBlockParameter    Error = "blocks used in enqueue_kernel call are expected to have parameters of type 'local void*'"
	EnqueuedBlockWithoutSizes Error = "blocks with parameters are not accepted in this prototype of enqueue_kernel call"
	EnqueueArguments          Error = "illegal call to enqueue_kernel, incorrect argument types"
	EnqueueSizeCount          Error = "mismatch in number of block parameters and local size arguments passed"
	EnqueueSizeType           Error = "illegal call to enqueue_kernel, parameter needs to be specified as integer type"
)

// Misuses of the atomic builtins.
const (
	AtomicNonPointer      Error = "address argument to atomic builtin must be a pointer %select{|to a non-zero-sized object }1(%0 invalid)"
	AtomicNeedsAtomicType Error = "address argument to atomic operation must be a pointer to _Atomic type (%0 invalid)"
	AtomicOnConstAtomic   Error = "address argument to atomic operation must be a pointer to non-%select{constant|const}0 _Atomic type (%1 invalid)"
	AtomicOnConst         Error = "address argument to atomic operation must be a pointer to non-const type (%0 invalid)"
	AtomicOnBitInt        Error = "argument to atomic builtin of type '_BitInt' is not supported"
	AtomicValueType       Error = "address argument to atomic operation must be a pointer to %select{|atomic }0integer%select{%select{| or pointer}1|%select{|, pointer}1 or supported floating point type}2 (%3 invalid)"
	AtomicNotCopyable     Error = "address argument to atomic operation must be a pointer to a trivially-copyable type (%0 invalid)"
	InvalidAtomicScope    Error = "synchronization scope argument to atomic operation is invalid"
	SyncValueType         Error = "address argument to atomic builtin must be a pointer to integer or pointer (%0 invalid)"
	SyncOnConst           Error = "address argument to atomic builtin cannot be const-qualified (%0 invalid)"
)

// Misuses of the builtins of every target.
const (
	AllocaAlignmentNotPowerOfTwo Error = "requested alignment is not a power of 2"
	AllocaAlignmentTooSmall      Error = "requested alignment must be %0 or greater"
	AllocaAlignmentTooLarge      Error = "requested alignment must be %0 or smaller"
	ProbabilityNotConstant       Error = "probability argument to __builtin_expect_with_probability must be constant floating-point expression"
	ProbabilityOutOfRange        Error = "probability argument to __builtin_expect_with_probability is outside the range [0.0, 1.0]"
	OverflowOperand              Error = "operand argument to overflow builtin must be an integer type (%0 invalid)"
	OverflowResult               Error = "result argument to overflow builtin must be a pointer to a non-const integer type (%0 invalid)"
	ClassifiedNonFloat           Error = "floating point classification requires argument of floating point type (passed in %0)"
	ComparedNonFloats            Error = "ordered compare requires two args of floating point type (%0 and %1)"
	NotADeviceSymbol             Error = "invalid argument: symbol must be a device-side function or global variable"
	LaunderOperand               Error = "%0 argument to '__builtin_launder' is not allowed"
	NontemporalNonPointer        Error = "address argument to nontemporal builtin must be a pointer (%0 invalid)"
	NontemporalPointee           Error = "address argument to nontemporal builtin must be a pointer to integer, float, pointer, or a vector of such types (%0 invalid)"
	ShuffleOfNonVectors          Error = "first two arguments to %0 must be vectors"
	ShuffleOfUnlikeVectors       Error = "first two arguments to %0 must have the same type"
	ShuffleIndexNotConstant      Error = "index for __builtin_shufflevector must be a constant integer"
	ShuffleIndexTooLarge         Error = "index for __builtin_shufflevector must be less than the total number of vector elements"
	VAStartOutsideFunction       Error = "'va_start' cannot be used outside a function"
	VAStartWithFixedArguments    Error = "'va_start' used in function with fixed args"
	BuiltinNeedsCXX              Error = "%0 is only available in C++"
)

// Warnings about calls of builtins.
var (
	DynamicSpaceConversion = Warning{Group: "conversion", Default: Off, Text: "passing non-generic address space pointer to %0 may cause dynamic conversion affecting performance"}
	InvalidMemoryOrder     = Warning{Group: "atomic-memory-ordering", Text: "%0memory order argument to atomic operation is invalid"}
	AssumptionIgnored      = Warning{Group: "assume", Text: "assumption is ignored because it contains (potential) side-effects"}
	ArgumentOutOfRange     = Warning{Group: "argument-outside-range", Default: AsError, Text: "argument value %0 is outside the valid range [%1, %2]"}
	VAStartNotLast         = Warning{Group: "varargs", Text: "second argument to 'va_start' is not the last non-variadic parameter"}
)
