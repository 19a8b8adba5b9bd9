// RUN: %clang_cc1 -triple x86_64-linux-gnu -fhip-new-launch-api -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK-LABEL: define dso_local void @_Z20__device_stub__clearPf(ptr noundef %out)
// CHECK: %[[ARGS:.+]] = alloca ptr, i64 1, align 16
// CHECK-NEXT: %[[SLOT:.+]] = getelementptr ptr, ptr %[[ARGS]], i32 0
// CHECK-NEXT: store ptr %out.addr, ptr %[[SLOT]]
// CHECK-NEXT: call i32 @__hipPopCallConfiguration(ptr %grid_dim, ptr %block_dim, ptr %shmem_size, ptr %stream)
// CHECK: @hipLaunchKernel(ptr noundef @_Z5clearPf,
__global__ void clear(float *out) { *out = 0; }
