// RUN: %clang_cc1 -triple x86_64-linux-gnu -fhip-new-launch-api -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @_Z6remotev = external constant ptr, align 8
__global__ void remote();

// CHECK: call void @_Z21__device_stub__remotev()
// CHECK: declare void @_Z21__device_stub__remotev()
void start() { remote<<<1, 1>>>(); }
