// A shared variable has no initialiser, and no constructor that does anything.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

struct Idle { int value; __device__ Idle() {} };
struct Zeroed { int value = 0; };
__global__ void reduce() {
  __shared__ Idle fine[8];
  __shared__ Zeroed cleared; // expected-error {{initialization is not supported for __shared__ variables}}
  __shared__ int total = 0; // expected-error {{initialization is not supported for __shared__ variables}}
}
