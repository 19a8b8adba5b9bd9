// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s --implicit-check-not=@triple

static int triple(int x) { return x * 3; }
__attribute__((noinline)) int kept(int x) { return x + 1; }
__attribute__((weak)) int replaceable(int x) { return x; }

// CHECK-LABEL: define {{.*}} @uses(
// CHECK: %mul.i = mul nsw i32 %x, 3
// CHECK: call spir_func i32 @kept(i32 noundef %mul.i)
// CHECK: call spir_func i32 @replaceable(
int uses(int x) { return replaceable(kept(triple(x))); }
