// A lambda runs on both sides unless it says otherwise, but cannot reach back into the host's frame.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify=expected,host %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify=expected,dev %s

#include "Inputs/gpu.h"

template <class F> __global__ void run(F f) { f(); }
// dev-note@-1 2 {{called by 'run<(lambda}}
void hostOnly(); // dev-note {{'hostOnly' declared here}}

void host(int *out, int n) {
  run<<<1, 1>>>([=] { *out = n; });
  run<<<1, 1>>>([out, &n] { *out = n; });
  // dev-error@-1 {{capture host variable 'n' by reference in device or host device lambda function}}
  run<<<1, 1>>>([] { hostOnly(); }); // dev-error {{reference to __host__ function 'hostOnly' in __host__ __device__ function}}
  [&] { hostOnly(), ++n; }();
  [n] __device__ {}();
  // expected-error@-1 {{no matching function for call to object of type '(lambda}}
  // expected-note@-2 {{candidate function not viable: call to __device__ function from __host__ function}}
}
