// An argument for a maybe_undef parameter is frozen.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

__device__ int exchange(int __attribute__((maybe_undef)) value, int lane);

// CHECK: [[VALUE:%.*]] = freeze i32
// CHECK-NEXT: call noundef i32 @_Z8exchangeii(i32 noundef [[VALUE]], i32 noundef 0)
__device__ int receive() {
  int unset;
  return exchange(unset, 0);
}
