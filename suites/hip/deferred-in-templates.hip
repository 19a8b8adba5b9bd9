// Each instantiation is emitted, or not, on its own.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

struct HostOnly { static int get(); };
struct Anywhere { static __host__ __device__ int get(); };

// expected-error@+1 {{reference to __host__ function 'get' in __host__ __device__ function}}
template <class Source> __host__ __device__ int fetch() { return Source::get(); }

int from_host() { return fetch<HostOnly>(); }
__device__ int fine() { return fetch<Anywhere>(); }

struct AlsoHostOnly { static int get(); }; // expected-note {{'get' declared here}}
__device__ int wrong() { return fetch<AlsoHostOnly>(); } // expected-note {{called by 'wrong'}}
