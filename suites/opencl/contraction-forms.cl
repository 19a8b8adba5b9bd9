// A product fuses with a sum in the same expression, whichever side is negated.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: @minus_addend(
// CHECK: %neg = fneg float %2
// CHECK-NEXT: call float @llvm.fmuladd.f32(float %0, float %1, float %neg)
float minus_addend(float a, float b, float c) { return a * b - c; }

// CHECK-LABEL: @minus_product(
// CHECK: %neg = fneg float %1
// CHECK-NEXT: call float @llvm.fmuladd.f32(float %neg, float %2, float %0)
float minus_product(float a, float b, float c) { return c - a * b; }

// CHECK-LABEL: @product_is_kept(
// CHECK: %mul = fmul float
// CHECK: fadd float %mul,
float product_is_kept(float a, float b, float c) { return (a = a * b) + c; }
