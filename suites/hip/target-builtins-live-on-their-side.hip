// The device's builtins are known to both compilations, and belong to device code.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -aux-triple amdgcn-amd-amdhsa -fsyntax-only -verify=expected,host %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -aux-triple x86_64-linux-gnu -fcuda-is-device -fsyntax-only -verify=expected,device %s

#include "Inputs/gpu.h"

__device__ unsigned lane() { return __builtin_amdgcn_workitem_id_x(); }
// host-error@+1 {{reference to __device__ function '__builtin_amdgcn_workitem_id_x' in __host__ function}}
unsigned host_lane() { return __builtin_amdgcn_workitem_id_x(); }
__host__ __device__ int bits(unsigned n) { return __builtin_popcount(n); }
// expected-error@+1 {{argument to '__builtin_amdgcn_s_sleep' must be a constant integer}}
__device__ void nap(int n) { __builtin_amdgcn_s_sleep(n); }
