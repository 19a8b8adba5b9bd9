// Naming a host entity without using it is allowed in device code.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

long host_total; // expected-note {{host variable declared here}}
short host_function();

__host__ __device__ int sizes() {
  decltype(host_total) copy = 0;
  return sizeof(host_total) + sizeof(host_function()) + copy;
}

// expected-error@+1 {{reference to __host__ variable 'host_total' in __host__ __device__ function}}
__host__ __device__ long value() { return host_total; }
