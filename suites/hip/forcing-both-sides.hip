// A pragma puts the functions and templates between its ends on both sides.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

#pragma clang force_cuda_host_device begin
int inside() { return 1; }
template <class T> struct Box { T get() { return T(); } };
#pragma clang force_cuda_host_device end
// expected-note@+1 {{candidate function not viable: call to __host__ function from __device__ function}}
int outside() { return 2; }
__device__ int use() {
  return inside() + Box<int>().get() + outside(); // expected-error {{no matching function for call to 'outside'}}
}
// expected-error@+1 {{force_cuda_host_device end pragma without matching force_cuda_host_device begin}}
#pragma clang force_cuda_host_device end
