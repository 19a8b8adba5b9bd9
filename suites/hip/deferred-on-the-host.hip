// The host's compilation defers in the same way, and does not look inside kernels.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s

#include "Inputs/gpu.h"

__device__ int lane(); // expected-note {{'lane' declared here}}

inline __host__ __device__ int for_kernels() { return lane(); }
__global__ void kernel(int *out) { *out = for_kernels(); }

// expected-error@+1 {{reference to __device__ function 'lane' in __host__ __device__ function}}
inline __host__ __device__ int for_main() { return lane(); }
int main() {
  kernel<<<1, 1>>>(nullptr);
  return for_main(); // expected-note {{called by 'main'}}
}
