// A constant initialiser is copied, set or cleared, whichever is least work.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK: @__const.f.varied = private unnamed_addr addrspace(2) constant [3 x i32] [i32 1, i32 2, i32 3]
void f(void) {
  // CHECK: @llvm.memcpy.p0.p2.i32(ptr align 4 %varied, ptr addrspace(2) align 4 @__const.f.varied, i32 12,
  int varied[] = {1, 2, 3};
  // CHECK: @llvm.memset.p0.i32(ptr align 4 %ones, i8 -1, i32 36,
  int ones[] = {-1, -1, -1, -1, -1, -1, -1, -1, -1};
  // CHECK: @llvm.memset.p0.i32(ptr align 4 %sparse, i8 0, i32 400,
  // CHECK: store i32 7,
  int sparse[100] = {[50] = 7};
}
