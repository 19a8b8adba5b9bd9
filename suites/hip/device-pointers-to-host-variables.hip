// A device variable cannot start with an address on the host.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

int on_host;
__device__ int on_device;
constexpr int on_both = 1;
__device__ int *near = &on_device;
__device__ const int *shared_constant = &on_both;
// expected-error@+1 {{dynamic initialization is not supported for __device__, __constant__, __shared__, and __managed__ variables}}
__device__ int *far = &on_host;
