// Only a static local can be placed in device or constant memory.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

__device__ void count() {
  static __device__ int calls;
  static __constant__ int limit = 8;
  // expected-error@+1 {{__constant__, __device__, and __managed__ are not allowed on non-static local variables}}
  __device__ int mine;
  // expected-error@+1 {{__constant__, __device__, and __managed__ are not allowed on non-static local variables}}
  __constant__ int step = 1;
}
