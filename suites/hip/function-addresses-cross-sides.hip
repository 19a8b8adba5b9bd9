// Taking a function's address is a use of it.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify=expected,host %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify=expected,device %s

#include "Inputs/gpu.h"

typedef void (*callback)();
void on_host(); // device-note {{'on_host' declared here}}
__device__ void on_device(); // host-note {{'on_device' declared here}}
__global__ void kernel();

callback from_host() { return on_device; } // host-error {{reference to __device__ function 'on_device' in __host__ function}}
callback kernel_from_host() { return kernel; }
// device-error@+1 {{reference to __host__ function 'on_host' in __device__ function}}
__device__ callback from_device() { return &on_host; }
__device__ callback kernel_from_device() { return kernel; }
__device__ callback table[] = {on_device};
