// A caller takes the overload of its own side, when the arguments suit both equally.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

struct OnHost {};
struct OnDevice {};
__host__ OnHost where();
__device__ OnDevice where();

__host__ void host() { OnHost h = where(); }
__device__ void device() { OnDevice d = where(); }
__global__ void kernel() { OnDevice d = where(); }

__host__ __device__ void both() {
#ifdef __HIP_DEVICE_COMPILE__
  OnDevice d = where();
#else
  OnHost h = where();
#endif
}

__device__ int deviceOnly(int);
// expected-note@-1 {{candidate function not viable: call to __device__ function from __host__ function}}
__host__ int hostOnly(int); // expected-note {{candidate function not viable: call to __host__ function from __device__ function}}
void fromHost() { deviceOnly(1); } // expected-error {{no matching function for call to 'deviceOnly'}}
__device__ void fromDevice() { hostOnly(1); } // expected-error {{no matching function for call to 'hostOnly'}}
