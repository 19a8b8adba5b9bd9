// FP_CONTRACT holds until its block ends.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

float f(float a, float b) {
  {
#pragma OPENCL FP_CONTRACT OFF
    // CHECK: fmul float
    // CHECK: fadd float
    a = a * b + b;
  }
  // CHECK: call float @llvm.fmuladd.f32(
  return a * b + b;
}
