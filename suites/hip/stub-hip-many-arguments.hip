// RUN: %clang_cc1 -triple x86_64-linux-gnu -fhip-new-launch-api -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK-LABEL: define dso_local void @_Z18__device_stub__mixcsilfdbPvj(
// CHECK: %[[ARGS:.+]] = alloca ptr, i64 9, align 16
// CHECK: store ptr %a.addr,
// CHECK: store ptr %e.addr,
// CHECK: %[[LAST:.+]] = getelementptr ptr, ptr %[[ARGS]], i32 8
// CHECK-NEXT: store ptr %i.addr, ptr %[[LAST]]
// CHECK-NEXT: @__hipPopCallConfiguration
__global__ void mix(char a, short b, int c, long d, float e, double f, bool g, void *h, unsigned i) {}
