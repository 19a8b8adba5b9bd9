// The array of arguments has one element even when there are none.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fhip-new-launch-api -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK-LABEL: define dso_local void @_Z19__device_stub__idlev()
// CHECK: %[[ARGS:.+]] = alloca ptr, i64 1, align 16
// CHECK-NEXT: call i32 @__hipPopCallConfiguration(
// CHECK: call noundef i32 @hipLaunchKernel(ptr noundef @_Z4idlev, {{.*}}, ptr noundef %[[ARGS]],
__global__ void idle() {}
