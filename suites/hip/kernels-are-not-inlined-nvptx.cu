// An NVPTX kernel is never inlined, whatever it asks for.
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -O2 -disable-llvm-passes -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: Function Attrs: convergent mustprogress noinline norecurse nounwind
// CHECK-NEXT: define dso_local ptx_kernel void @_Z5eagerv()
__global__ __attribute__((always_inline)) void eager() {}
