// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

__device__ float weight(float);

// CHECK: call contract noundef float @_Z6weightf(
// CHECK: fmul float
__device__ float weighted(float x) {
#pragma clang fp contract(off)
  return weight(x) * x;
}
