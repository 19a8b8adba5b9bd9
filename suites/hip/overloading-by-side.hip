// A host and a device function can share a signature; one on both sides, or a kernel, cannot.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

__host__ float root(float);
__device__ float root(float);
__device__ int sign(int); // expected-note {{previous declaration is here}}
// expected-error@+1 {{__host__ __device__ function 'sign' cannot overload __device__ function 'sign'}}
__host__ __device__ int sign(int);
__global__ void fill(int *); // expected-note {{previous declaration is here}}
__host__ void fill(int *); // expected-error {{__host__ function 'fill' cannot overload __global__ function 'fill'}}
