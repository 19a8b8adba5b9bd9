// An implicit member runs wherever the members that it calls can.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

struct Plain { int n; };
struct OnHost { OnHost(); };
struct OnDevice { __device__ OnDevice(); };
struct HasHost { Plain plain; OnHost part; };
// expected-note@-1 {{candidate constructor (the implicit default constructor) not viable: call to __host__ function from __device__ function}}
// expected-note@-2 {{candidate constructor (the implicit copy constructor) not viable: requires 1 argument, but 0 were provided}}
// expected-note@-3 {{candidate constructor (the implicit move constructor) not viable: requires 1 argument, but 0 were provided}}
struct HasDevice : OnDevice {};
// expected-note@-1 {{candidate constructor (the implicit default constructor) not viable: call to __device__ function from __host__ function}}
// expected-note@-2 {{candidate constructor (the implicit copy constructor) not viable: requires 1 argument, but 0 were provided}}
// expected-note@-3 {{candidate constructor (the implicit move constructor) not viable: requires 1 argument, but 0 were provided}}
struct HasBoth { OnHost first; OnDevice second; };
// expected-note@-1 {{candidate constructor (the implicit default constructor) not viable: call to invalid function from __host__ function}}
// expected-note@-2 {{implicit default constructor inferred target collision: call to both __host__ and __device__ members}}
// expected-note@-3 {{candidate constructor (the implicit copy constructor) not viable: requires 1 argument, but 0 were provided}}
// expected-note@-4 {{candidate constructor (the implicit move constructor) not viable: requires 1 argument, but 0 were provided}}

void host() {
  Plain plain;
  HasHost fits;
  HasDevice misfit; // expected-error {{no matching constructor for initialization of 'HasDevice'}}
  HasBoth never; // expected-error {{no matching constructor for initialization of 'HasBoth'}}
}

__device__ void device() {
  Plain plain;
  HasDevice fits;
  HasHost misfit; // expected-error {{no matching constructor for initialization of 'HasHost'}}
}
