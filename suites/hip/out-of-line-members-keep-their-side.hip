// A member's definition repeats the side that it was declared with.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

struct Counter { // expected-note {{Counter defined here}}
  __device__ void add(int);
  __device__ void reset(); // expected-note {{member declaration nearly matches}}
};
__device__ void Counter::add(int) {}
// expected-error@+1 {{out-of-line definition of 'reset' does not match any declaration in 'Counter'}}
void Counter::reset() {}
