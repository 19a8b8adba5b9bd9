// The attribute wins over the flag.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fvisibility=hidden -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @open = addrspace(1) externally_initialized global i32 0
__attribute__((visibility("default"))) __device__ int open;

// CHECK: define dso_local void @_Z8exportedv()
// CHECK: define protected void @_Z7guardedv()
// CHECK: define dso_local amdgpu_kernel void @_Z5entryv()
__attribute__((visibility("default"))) __device__ void exported() {}
__attribute__((visibility("protected"))) __device__ void guarded() {}
__attribute__((visibility("default"))) __global__ void entry() {}
