// A declaration is protected too, although every use of it goes through an address-space cast.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fapply-global-visibility-to-externs -fvisibility=hidden -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fapply-global-visibility-to-externs -fvisibility=protected -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @total = external protected addrspace(1) global i32
// CHECK: @scale = external protected addrspace(4) global i32
extern __device__ int total;
extern __constant__ int scale;

// CHECK: load i32, ptr addrspacecast (ptr addrspace(1) @total to ptr)
__device__ int product() { return total * scale; }
