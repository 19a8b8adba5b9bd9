// The little of CUDA and HIP that these tests need. It serves both languages.
#pragma once

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((managed))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))

typedef __SIZE_TYPE__ size_t;
typedef struct Stream *stream_t;

struct dim3 {
  unsigned x, y, z;
  __host__ __device__ dim3(unsigned nx = 1, unsigned ny = 1, unsigned nz = 1) : x(nx), y(ny), z(nz) {}
};

// What <<<...>>> calls first, in the older launch form and in the newer one.
#define GPU_CONFIGURE(name) int name(dim3 grid, dim3 block, size_t shared = 0, stream_t stream = 0)
// What a stub of the newer form calls.
#define GPU_LAUNCH(name) int name(const void *kernel, dim3 grid, dim3 block, void **args, size_t shared, stream_t stream)

extern "C" {
#ifdef __HIP__
GPU_CONFIGURE(hipConfigureCall);
GPU_CONFIGURE(__hipPushCallConfiguration);
GPU_LAUNCH(hipLaunchKernel);
GPU_LAUNCH(hipLaunchKernel_spt);
#else
GPU_CONFIGURE(cudaConfigureCall);
GPU_CONFIGURE(__cudaPushCallConfiguration);
GPU_LAUNCH(cudaLaunchKernel);
GPU_LAUNCH(cudaLaunchKernel_ptsz);
#endif

__device__ int printf(const char *format, ...);
}
