// REQUIRES: cir-support
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fhip-new-launch-api -fclangir -emit-cir -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// HIP launches by a handle, which holds the address of the stub.
// CHECK:       cir.global constant external @_Z4stepPflc = #cir.global_view<@_Z19__device_stub__stepPflc>
// CHECK-LABEL: cir.func {{.*}}@_Z19__device_stub__stepPflc(
// CHECK:       cir.alloca !cir.array<!cir.ptr<!void> x 3>, {{.*}} ["kernel_args"]
// CHECK-COUNT-3: cir.ptr_stride
// CHECK-NOT:   cir.ptr_stride
// CHECK:       cir.call @__hipPopCallConfiguration(
// CHECK:       [[HANDLE:%.*]] = cir.get_global @_Z4stepPflc
// CHECK-NEXT:  [[ANY:%.*]] = cir.cast bitcast [[HANDLE]]
// CHECK:       cir.call @hipLaunchKernel([[ANY]],
__global__ void step(float *data, long n, char mode) {}
