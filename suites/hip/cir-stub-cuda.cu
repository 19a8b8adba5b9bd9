// REQUIRES: cir-support
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -target-sdk-version=11.0 -fclangir -emit-cir -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CUDA launches by the stub's own address, here with no arguments to gather.
// CHECK-LABEL: cir.func {{.*}}@_Z19__device_stub__idlev(
// CHECK-NOT:   cir.ptr_stride
// CHECK:       cir.call @__cudaPopCallConfiguration(
// CHECK:       [[SELF:%.*]] = cir.get_global @_Z19__device_stub__idlev
// CHECK-NEXT:  [[ANY:%.*]] = cir.cast bitcast [[SELF]]
// CHECK:       cir.call @cudaLaunchKernel([[ANY]],
__global__ void idle() {}
