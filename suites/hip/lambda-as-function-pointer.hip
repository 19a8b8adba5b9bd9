// A lambda with no captures converts to a function that calls it.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

__device__ int apply(int (*)(int));
__device__ int run() { return apply([](int n) { return n * 2; }); }

// CHECK: ret ptr @_ZZ3runvENUliE_8__invokeEi
// CHECK-LABEL: define internal noundef i32 @_ZZ3runvENUliE_8__invokeEi(i32 noundef %n)
// CHECK: call noundef i32 @_ZZ3runvENKUliE_clEi({{.*}} %unused.capture.ascast, i32 noundef
