// Some declarations are valid, and rarely what was meant.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

struct Accumulator { __device__ Accumulator(); float sum; };
// expected-warning@+1 {{'make' has C-linkage specified, but returns user-defined type 'Accumulator' which is incompatible with C}}
extern "C" __device__ Accumulator make();
__device__ void reduce() {
  // expected-warning@+2 {{empty parentheses interpreted as a function declaration}}
  // expected-note@+1 {{remove parentheses to declare a variable}}
  Accumulator total();
  // expected-warning@+2 {{empty parentheses interpreted as a function declaration}}
  // expected-note@+1 {{replace parentheses with an initializer to declare a variable}}
  int count();
}
