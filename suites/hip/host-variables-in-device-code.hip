// Device code may read a host constant's value, and may not touch a host variable.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

int compute();
int changing; // expected-note {{host variable declared here}}
const int literal = 4;
// expected-note@+1 {{const variable cannot be emitted on device side due to dynamic initialization}}
const int computed = compute();
constexpr float ratios[2] = {0.5f, 0.25f};
struct Settings { static int level; static const int most = 9; }; // expected-note {{host variable declared here}}

__device__ float read(int i) {
  const int *address = &literal;
  changing = 1; // expected-error {{reference to __host__ variable 'changing' in __device__ function}}
  i += computed; // expected-error {{reference to __host__ variable 'computed' in __device__ function}}
  i += Settings::level; // expected-error {{reference to __host__ variable 'level' in __device__ function}}
  return literal + Settings::most + ratios[i];
}

inline __host__ __device__ int unused() { return changing; }
// expected-error@+1 {{reference to __host__ variable 'changing' in __host__ __device__ function}}
inline __host__ __device__ int used() { return changing; }
__global__ void kernel(int *out) { *out = used(); } // expected-note {{called by 'kernel'}}
