package diag

// Errors about declarations in OpenCL, CUDA and HIP.
const (
	ResultAddressSpace          Error = "return type cannot be qualified with address space"
	PipeOfReference             Error = "pipes packet types cannot be of reference type"
	StaticKernel                Error = "kernel functions cannot be declared static"
	KernelResult                Error = "kernel must have void return type"
	MemberKernel                Error = "kernel functions cannot be class members"
	TemplateKernel              Error = "kernel functions cannot be used in a template declaration, instantiation or specialization"
	KernelNestedPointer         Error = "kernel parameter cannot be declared as a pointer to a pointer"
	KernelPointerSpace          Error = "pointer arguments to kernel functions must reside in '__global', '__constant' or '__local' address space"
	KernelParamType             Error = "%0 cannot be used as the type of a kernel parameter"
	KernelRecordWithPointer     Error = "%select{struct|union}0 kernel parameters may not contain pointers"
	OnlyOpenCLKernel            Error = "attribute %0 can only be applied to an OpenCL kernel function"
	TypeNeedsExtension          Error = "use of type %0 requires %1 support"
	OpenCLFunctionPointer       Error = "%select{pointers|references}0 to functions are not allowed"
	OpenCLStaticLocal           Error = "variables in function scope cannot be declared static"
	OpenCLOnlyParameter         Error = "type %0 can only be used as a function parameter in OpenCL"
	OpenCLProgramScopeType      Error = "the %0 type cannot be used to declare a program scope variable"
	OpenCLHalfVariable          Error = "declaring variable of type %0 is not allowed"
	OpenCLEventSpace            Error = "the event_t type can only be used with __private address space qualifier"
	OpenCLExternBlock           Error = "invalid block variable declaration - using 'extern' storage class is disallowed"
	OpenCLSamplerSpace          Error = "sampler type cannot be used with the __local and __global address space qualifiers"
	OpenCLGlobalSampler         Error = "global sampler requires a const or constant address space qualifier"
	OpenCLFunctionVariableSpace Error = "%select{non-kernel function|function scope}0 variable cannot be declared in %1 address space"
	OpenCLNestedSpace           Error = "variables in the %0 address space can only be declared in the outermost scope of a kernel function"
	OpenCLStaticSpace           Error = "%0 variable must reside in %1 address space"
	AccessOnOtherType           Error = "access qualifier can only be used for pipe and image type"
	MultipleAccess              Error = "multiple access qualifiers"
	ReadWriteUnsupported        Error = "access qualifier %0 cannot be used for %1 %select{|prior to OpenCL C version 2.0 or in version 3.0 and without __opencl_c_read_write_images feature}2"
	ConfigurationResult         Error = "CUDA special function '%0' must have scalar return type"
	KernelIsMethod              Error = "kernel function %0 must be a free function or static member function"
	ConstexprOverloadsDevice    Error = "constexpr function %0 without __host__ or __device__ attributes cannot overload __device__ function with the same signature; add a __host__ attribute, or build with -fno-cuda-host-device-constexpr"
	SideOverload                Error = "%select{__device__|__global__|__host__|__host__ __device__}0 function %1 cannot overload %select{__device__|__global__|__host__|__host__ __device__}2 function %3"
	DeviceAutomatic             Error = "__constant__, __device__, and __managed__ are not allowed on non-static local variables"
	ExternShared                Error = "__shared__ variable %0 cannot be 'extern'"
	SharedOnHost                Error = "__shared__ local variables not allowed in %select{__device__|__global__|__host__|__host__ __device__}0 functions"
	DeviceVariableSpace         Error = "__constant__, __device__, and __shared__ variables must use default address space"
	EmptyDeviceArray            Error = "zero-length arrays are not permitted in HIP device code"
	SharedInit                  Error = "initialization is not supported for __shared__ variables"
	DynamicDeviceInit           Error = "dynamic initialization is not supported for __device__, __constant__, __shared__, and __managed__ variables"
	WrongSideInitializer        Error = "reference to %select{__device__|__global__|__host__|__host__ __device__}0 function %1 in global initializer"
	TypeNeedsTargetSupport      Error = "%0 requires %1 bit size %2 type support, but target '%3' does not support it"
	DeviceStartupFunction       Error = "CUDA does not support global %0s for __device__ functions"
)

// Notes about declarations in OpenCL, CUDA and HIP.
const (
	WithinField               Note = "within field of type %0 declared here"
	IllegalField              Note = "field of illegal %select{type|pointer type}0 %1 declared here"
	TypedefAccess             Note = "previously declared '%0' here"
	ConflictingDeviceFunction Note = "conflicting __device__ function declared here"
)

// Warnings about declarations in OpenCL, CUDA and HIP.
var (
	UnknownExtension     = Warning{"ignored-pragmas", "OpenCL extension %0 unknown or does not require pragma - ignoring", On}
	UnsupportedExtension = Warning{"ignored-pragmas", "unsupported OpenCL extension %0 - ignoring", On}
	CoreExtension        = Warning{"pedantic-core-features", "OpenCL extension %0 is core feature or supported optional core feature - ignoring", Off}
	DoubleWithoutPragma  = Warning{"", "Clang permits use of type 'double' regardless pragma if 'cl_khr_fp64' is supported", Pedantic}
	KernelIsMember       = Warning{"cuda-compat", "kernel function %0 is a member function; this may not be accepted by nvcc", Pedantic}
	KernelIsInline       = Warning{"cuda-compat", "ignored 'inline' attribute on kernel function %0", On}
	SideOverloadInNVCC   = Warning{"nvcc-compat", "target-attribute based function overloads are not supported by NVCC and will be treated as a function redeclaration:new declaration is %select{__device__|__global__|__host__|__host__ __device__}0 function, old declaration is %select{__device__|__global__|__host__|__host__ __device__}1 function", Off}
)
