// No code runs to start or end the life of a device variable, unless a flag asks for it.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify=strict %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fgpu-allow-device-init -fsyntax-only -verify=allowed %s
// allowed-no-diagnostics

#include "Inputs/gpu.h"

__device__ int seed();
struct Folded { int value; constexpr Folded(int n) : value(2 * n) {} };
struct Logged { __device__ ~Logged() { seed(); } };
struct Holder { Logged inside; };
__constant__ Folded folded(4);
// strict-error@+1 {{dynamic initialization is not supported for __device__, __constant__, __shared__, and __managed__ variables}}
__device__ int random_start = seed();
// strict-error@+1 {{dynamic initialization is not supported for __device__, __constant__, __shared__, and __managed__ variables}}
__device__ Holder holder;
