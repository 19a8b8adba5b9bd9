// A kernel returns nothing, has no object, and is neither host nor device.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify %s

#include "Inputs/gpu.h"

// expected-error@+1 {{kernel function type 'float (float *)' must have void return type}}
__global__ float average(float *values);
__global__ auto deduced() { return 1; } // expected-error {{kernel function type 'auto ()' must have void return type}}
// expected-error@+2 {{'device' and 'global' attributes are not compatible}}
// expected-note@+1 {{conflicting attribute is here}}
__global__ __device__ void undecided();
struct Solver {
  __global__ void step(); // expected-error {{kernel function 'step' must be a free function or static member function}}
  static __global__ void reset();
};
