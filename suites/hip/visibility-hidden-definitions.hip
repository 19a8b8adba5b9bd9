// What the host must reach is protected where the rest is hidden.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fvisibility=hidden -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @counter = protected addrspace(1) externally_initialized global i32 0
// CHECK: @limit = protected addrspace(4) externally_initialized constant i32 8
// CHECK: @tile = hidden addrspace(3) global [4 x float] undef
__device__ int counter;
__constant__ int limit = 8;
__shared__ float tile[4];

// CHECK: define hidden void @_Z6helperv()
// CHECK: define protected amdgpu_kernel void @_Z5entryv()
__device__ void helper() {}
__global__ void entry() {}
