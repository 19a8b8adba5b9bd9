// The result needs a slot only where several returns meet.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: @one(
// CHECK-NOT: %retval
// CHECK: ret i32 %add
int one(int x) { return x + 1; }

// CHECK-LABEL: @two(
// CHECK: store i32 1, ptr %retval
// CHECK: store i32 2, ptr %retval
// CHECK: return:
// CHECK-NEXT: load i32, ptr %retval
int two(int x) {
  if (x)
    return 1;
  return 2;
}
