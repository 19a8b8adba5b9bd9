// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: @ratio(
// CHECK: br i1
// CHECK: sdiv i32 %a, %b
// CHECK: phi i32
int ratio(int a, int b) { return b ? a / b : 0; }

// Adding zero turns a negative zero into a positive one, and subtracting it does not.
// CHECK-LABEL: @plus_zero(
// CHECK: fadd float %x, 0.000000e+00
float plus_zero(float x) { return x + 0.0f; }

// CHECK-LABEL: @minus_zero(
// CHECK: ret float %x
float minus_zero(float x) { return x - 0.0f; }
