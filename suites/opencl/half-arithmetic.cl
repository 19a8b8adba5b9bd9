// half computes in its own precision.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

half f(half h, float x, int i) {
  // CHECK: fadd half %{{.*}}, 0xH3C00
  h++;
  // CHECK: fpext half %{{.*}} to float
  // CHECK: fmul float
  // CHECK: fptrunc float %{{.*}} to half
  h *= x;
  // CHECK: sitofp i32 %{{.*}} to half
  // CHECK: fdiv half
  return h / i;
}
