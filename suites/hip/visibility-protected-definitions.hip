// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fvisibility=protected -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @counter = protected addrspace(1)
// CHECK: @tile = protected addrspace(3)
__device__ int counter;
__shared__ float tile[4];

// CHECK: define protected void @_Z6helperv()
// CHECK: define protected amdgpu_kernel void @_Z5entryv()
__device__ void helper() {}
__global__ void entry() {}
