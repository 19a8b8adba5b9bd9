// The stub is called only if the configuration was accepted.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s -DCONFIGURE=cudaConfigureCall
// RUN: %clang_cc1 -triple x86_64-linux-gnu -target-sdk-version=10.0 -emit-llvm -o - %s | FileCheck %s -DCONFIGURE=__cudaPushCallConfiguration
// RUN: %clang_cc1 -triple x86_64-linux-gnu -x hip -emit-llvm -o - %s | FileCheck %s -DCONFIGURE=hipConfigureCall
// RUN: %clang_cc1 -triple x86_64-linux-gnu -x hip -fhip-new-launch-api -emit-llvm -o - %s | FileCheck %s -DCONFIGURE=__hipPushCallConfiguration
#include "Inputs/gpu.h"

__global__ void work(int);

// CHECK: call void @_ZN4dim3C1Ejjj({{.*}}, i32 noundef 8, i32 noundef 4, i32 noundef 1)
// CHECK: call void @_ZN4dim3C1Ejjj({{.*}}, i32 noundef 64, i32 noundef 1, i32 noundef 1)
// CHECK: %[[STATUS:.+]] = call i32 @[[CONFIGURE]]({{.*}}, i64 noundef 256, ptr noundef null)
// CHECK-NEXT: %[[FAILED:.+]] = icmp ne i32 %[[STATUS]], 0
// CHECK-NEXT: br i1 %[[FAILED]], label %kcall.end, label %kcall.configok
// CHECK: call void @_Z19__device_stub__worki(i32 noundef 7)
void start() { work<<<dim3(8, 4), 64, 256>>>(7); }
