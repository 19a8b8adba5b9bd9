// A call across sides is refused at once, except in a host-device function, where the side being compiled decides.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify=expected,host %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify=expected,device %s

#include "Inputs/gpu.h"

// expected-note@+3 {{candidate function not viable: call to __host__ function from __device__ function}}
// expected-note@+2 {{candidate function not viable: call to __host__ function from __global__ function}}
// device-note@+1 {{'on_host' declared here}}
void on_host();
// expected-note@+2 {{candidate function not viable: call to __device__ function from __host__ function}}
// host-note@+1 {{'on_device' declared here}}
__device__ void on_device();

void host_caller() { on_device(); } // expected-error {{no matching function for call to 'on_device'}}
__device__ void device_caller() { on_host(); } // expected-error {{no matching function for call to 'on_host'}}
__global__ void kernel_caller() { on_host(); } // expected-error {{no matching function for call to 'on_host'}}

__host__ __device__ void either() {
  on_host(); // device-error {{reference to __host__ function 'on_host' in __host__ __device__ function}}
  on_device(); // host-error {{reference to __device__ function 'on_device' in __host__ __device__ function}}
}
