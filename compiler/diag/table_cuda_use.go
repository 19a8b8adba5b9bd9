package diag

const useSides = "%select{__device__|__global__|__host__|__host__ __device__|invalid}"

// Uses across CUDA's sides, and kernel launches.
const (
	WrongSideReference      Error = "reference to " + useSides + "0 %select{function|variable}1 %2 in " + useSides + "3 function"
	KernelCallNotConfigured Error = "call to global function %0 not configured"
	LaunchOfNonKernel       Error = "kernel call to non-global function %0"
	LaunchWithResult        Error = "kernel function type %0 must have void return type"
	DeviceLaunchUnsupported Error = "device-side kernel call/launch is not supported"
	DeviceLaunchNeedsRDC    Error = "kernel launch from __device__ or __global__ function requires relocatable device code (i.e. requires -fgpu-rdc)"

	CalledBy         Note = "called by %0"
	HostVariableHere Note = "%select{host variable declared here|const variable cannot be emitted on device side due to dynamic initialization}0"
)
