// A block that captures only constants is a constant itself.
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK: @__block_literal_global = internal addrspace(1) constant { i32, i32, ptr addrspace(4) } { i32 12, i32 4, {{.*}} @__f_block_invoke
// CHECK-LABEL: define {{.*}} @f(
// CHECK-NOT: %block = alloca
// CHECK-LABEL: define internal {{.*}} @__f_block_invoke(
// CHECK: mul nsw i32 %{{.*}}, 3
int f(void) {
  const int factor = 3;
  return ^(int x) { return x * factor; }(5);
}
