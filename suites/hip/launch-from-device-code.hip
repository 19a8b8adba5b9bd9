// HIP has no launches from the device.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

__global__ void child();
__global__ void parent() { child<<<1, 1>>>(); } // expected-error {{device-side kernel call/launch is not supported}}
__device__ void helper() { child(); } // expected-error {{call to global function 'child' not configured}}
__host__ __device__ void either() { child<<<1, 1>>>(); } // expected-error {{device-side kernel call/launch is not supported}}
