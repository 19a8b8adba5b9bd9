// With -foffload-implicit-host-device-templates, a template with no side is on both.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -foffload-implicit-host-device-templates -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -foffload-implicit-host-device-templates -fsyntax-only -verify %s

#include "Inputs/gpu.h"

template <class T> T larger(T a, T b) { return a < b ? b : a; }
template <class T> __host__ T hostOnly(T t) { return t; }
// expected-note@-1 {{candidate function not viable: call to __host__ function from __device__ function}}

__device__ int device() { return larger(1, 2) + hostOnly(3); } // expected-error {{no matching function for call to 'hostOnly'}}
int host() { return larger(1, 2) + hostOnly(3); }
