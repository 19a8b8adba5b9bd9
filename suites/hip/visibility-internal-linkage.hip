// A symbol with internal linkage has no visibility, not even a static kernel, which the host can still find.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fvisibility=hidden -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @_ZL5calls = internal addrspace(1) global i32 0
static __device__ int calls;
static __device__ void count() { calls++; }

// CHECK: define amdgpu_kernel void @_ZL5entryv()
// CHECK: define internal void @_ZL5countv()
static __global__ void entry() { count(); }
