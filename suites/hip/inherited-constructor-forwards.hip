// An inherited constructor hands its arguments to the base's, and then initialises the class's own fields.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Range { __device__ Range(int, int); int first, last; };
struct Cursor : Range { using Range::Range; int step = 4; };

// CHECK: call void @_ZN6CursorCI15RangeEii({{.*}}, i32 noundef 0, i32 noundef 9)
__global__ void walk() { Cursor cursor(0, 9); }

// CHECK-LABEL: define linkonce_odr void @_ZN6CursorCI25RangeEii(
// CHECK: call void @_ZN5RangeC2Eii(
// CHECK: store i32 4, ptr %step
