// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s --implicit-check-not='br i1'

// CHECK-LABEL: @larger(
// CHECK: call i32 @llvm.smax.i32(i32 %a, i32 %b)
int larger(int a, int b) { return a > b ? a : b; }

// CHECK-LABEL: @magnitude(
// CHECK: call i32 @llvm.abs.i32(i32 %a, i1 true)
int magnitude(int a) { return a < 0 ? -a : a; }

// CHECK-LABEL: @either(
// CHECK: select i1 %{{.*}}, float %x, float %y
float either(bool first, float x, float y) {
  if (first)
    return x;
  return y;
}
