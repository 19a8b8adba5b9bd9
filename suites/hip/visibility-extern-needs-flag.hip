// -fvisibility alone leaves declarations as they are.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fvisibility=hidden -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @total = external addrspace(1) global i32
extern __device__ int total;
__device__ int elsewhere(int);

// CHECK: define hidden noundef i32 @_Z4readv()
// CHECK: declare noundef i32 @_Z9elsewherei(
__device__ int read() { return elsewhere(total); }
