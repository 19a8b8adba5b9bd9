// An error in an inline function counts only if something emitted reaches it, and the notes give the path.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

int host_clock(); // expected-note {{'host_clock' declared here}}

inline __host__ __device__ int never_used() { return host_clock(); }
inline __host__ __device__ int only_from_host() { return host_clock(); }
int host_user() { return only_from_host(); }

// expected-error@+1 {{reference to __host__ function 'host_clock' in __host__ __device__ function}}
inline __host__ __device__ int leaf() { return host_clock(); }
static __device__ int middle() { return leaf(); } // expected-note {{called by 'middle'}}
__global__ void root(int *out) { *out = middle(); } // expected-note {{called by 'root'}}
