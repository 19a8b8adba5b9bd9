// REQUIRES: cir-support
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fhip-new-launch-api -fclangir -emit-cir -o - %s | FileCheck %s
#include "Inputs/gpu.h"

__global__ void clear(int *p) {}

// The stub is called only if the configuration is accepted.
// CHECK-LABEL: cir.func {{.*}}@_Z5startPi(
// CHECK:       [[STATUS:%.*]] = cir.call @__hipPushCallConfiguration(
// CHECK-NEXT:  [[FAILED:%.*]] = cir.cast int_to_bool [[STATUS]]
// CHECK-NEXT:  cir.if [[FAILED]] {
// CHECK-NEXT:  } else {
// CHECK:         cir.call @_Z20__device_stub__clearPi(
void start(int *p) { clear<<<4, 64>>>(p); }
