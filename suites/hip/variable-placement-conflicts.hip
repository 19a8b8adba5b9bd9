// A variable lives in one kind of device memory.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

__device__ __constant__ int table[4];
// expected-error@+2 {{'shared' and 'constant' attributes are not compatible}}
// expected-note@+1 {{conflicting attribute is here}}
__constant__ __shared__ int both;
// expected-error@+2 {{'shared' and 'managed' attributes are not compatible}}
// expected-note@+1 {{conflicting attribute is here}}
__managed__ __shared__ int roaming;
// expected-error@+1 {{__constant__, __device__, and __shared__ variables must use default address space}}
__device__ __attribute__((address_space(3))) int numbered;
__shared__ void function(); // expected-warning {{'shared' attribute only applies to variables}}
