// The search for emitted functions ends on a cycle of calls.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

void log_depth(int); // expected-note {{'log_depth' declared here}}
inline __host__ __device__ void ping(int n);

inline __host__ __device__ void pong(int n) {
  log_depth(n); // expected-error {{reference to __host__ function 'log_depth' in __host__ __device__ function}}
  ping(n - 1);
}

inline __host__ __device__ void ping(int n) {
  if (n)
    pong(n); // expected-note {{called by 'ping'}}
}

__global__ void start() { ping(3); } // expected-note {{called by 'start'}}
