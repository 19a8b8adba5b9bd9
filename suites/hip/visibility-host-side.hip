// RUN: %clang_cc1 -triple x86_64-linux-gnu -fvisibility=hidden -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @counter = internal global i32 undef
// CHECK: @plain = hidden global i32 0
__device__ int counter;
int plain;

// CHECK: define hidden void @_Z20__device_stub__entryv()
__global__ void entry() {}
