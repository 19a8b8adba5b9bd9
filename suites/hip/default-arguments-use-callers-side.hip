// A default argument is evaluated by the caller, so the caller's side decides.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

int host_seed(); // expected-note {{'host_seed' declared here}}
// expected-error@+1 {{reference to __host__ function 'host_seed' in __device__ function}}
__host__ __device__ int next(int seed = host_seed());

int from_host() { return next(); }
__device__ int explicit_seed() { return next(1); }
__device__ int default_seed() { return next(); }
