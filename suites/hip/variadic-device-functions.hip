// A device function can read variadic arguments, and a kernel cannot.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

__device__ int sum(int count, int first, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, count); // expected-warning {{second argument to 'va_start' is not the last non-variadic parameter}}
  first += __builtin_va_arg(list, int);
  // expected-warning@+1 {{second argument to 'va_arg' is of promotable type 'short'; this va_arg has undefined behavior because arguments will be promoted to 'int'}}
  first += __builtin_va_arg(list, short);
  __builtin_va_end(list);
  return first;
}

// expected-error@+1 {{CUDA device code does not support va_arg}}
__global__ void kernel(__builtin_va_list list, int *out) { *out = __builtin_va_arg(list, int); }
