// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s --implicit-check-not=hipLaunchKernel
#include "Inputs/gpu.h"

// CHECK-LABEL: define dso_local void @_Z20__device_stub__scalePfi(
// CHECK: call i32 @hipSetupArgument(ptr %v.addr, i64 8, i64 0)
// CHECK: call i32 @hipSetupArgument(ptr %n.addr, i64 4, i64 8)
// CHECK: call i32 @hipLaunchByPtr(ptr @_Z5scalePfi)
__global__ void scale(float *v, int n) {}
