// A declared device function is hidden; only kernels and variables are promoted.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fapply-global-visibility-to-externs -fvisibility=hidden -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @pool = external hidden addrspace(3) global [0 x i32]
extern __shared__ int pool[];
__device__ void elsewhere(int *);

// CHECK: define protected amdgpu_kernel void @_Z5entryv()
// CHECK: declare hidden void @_Z9elsewherePi(
__global__ void entry() { elsewhere(pool); }
