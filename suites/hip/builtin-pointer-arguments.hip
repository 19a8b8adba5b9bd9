// A plain pointer reaches a builtin that wants one into a particular space.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

__device__ void add(float *any, int *whole, __attribute__((address_space(1))) float *far) {
  __shared__ float tile[8];
  __builtin_amdgcn_ds_faddf(any, 1, 0, 0, false);
  __builtin_amdgcn_ds_faddf(&tile[1], 1, 0, 0, false);
  // expected-error@+1 {{cannot initialize a parameter of type '__shared__ float *' with an lvalue of type 'float[8]'}}
  __builtin_amdgcn_ds_faddf(tile, 1, 0, 0, false);
  // expected-error@+1 {{cannot initialize a parameter of type '__shared__ float *' with an rvalue of type '__shared__ int *'}}
  __builtin_amdgcn_ds_faddf(whole, 1, 0, 0, false);
  // expected-error@+1 {{cannot initialize a parameter of type '__shared__ float *' with an lvalue of type '__attribute__((address_space(1))) float *'}}
  __builtin_amdgcn_ds_faddf(far, 1, 0, 0, false);
}
