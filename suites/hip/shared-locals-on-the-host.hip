// Host code has no shared memory to put a local in.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify=expected,host %s

#include "Inputs/gpu.h"

// expected-error@+1 {{__shared__ local variables not allowed in __host__ functions}}
void on_host() { __shared__ float tile[16]; }
// host-error@+1 {{__shared__ local variables not allowed in __host__ __device__ functions}}
__host__ __device__ void on_both() { __shared__ float tile[16]; }
inline __host__ __device__ void never_emitted() { __shared__ float tile[16]; }
