// Without -fvisibility, no symbol names a visibility.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @counter = addrspace(1) externally_initialized global i32 0
// CHECK: @limit = addrspace(4) externally_initialized constant i32 8
__device__ int counter;
__constant__ int limit = 8;

// CHECK: define dso_local void @_Z6helperv()
// CHECK: define dso_local amdgpu_kernel void @_Z5entryv()
__device__ void helper() {}
__global__ void entry() {}
