// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s -DCONSTANT=4
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -emit-llvm -o - %s | FileCheck %s -DCONSTANT=4
// RUN: %clang_cc1 -triple spirv64-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s -DCONSTANT=1
#include "Inputs/gpu.h"

// CHECK: @inGlobal = addrspace(1) externally_initialized global i32 0
// CHECK: @inConstant = addrspace([[CONSTANT]]) externally_initialized constant i32 0
// CHECK: @_ZZ3sumvE8inShared = internal addrspace(3) global i32 undef
// CHECK: @_ZZ3sumvE8inStatic = internal addrspace(1) global i32 6
__device__ int inGlobal;
__constant__ int inConstant;

__device__ int sum() {
  __shared__ int inShared;
  static int inStatic = 6;
  return inGlobal + inConstant + inShared + inStatic;
}
