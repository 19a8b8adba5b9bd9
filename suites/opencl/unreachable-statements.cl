// A statement that nothing leads to is left out, unless it holds a label.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

void mark(int);

// CHECK-LABEL: @f(
// CHECK-NOT: @mark(i32 noundef 1)
// CHECK: inside:
// CHECK-NEXT: @mark(i32 noundef 2)
// CHECK-NOT: @mark(i32 noundef 3)
void f(int x) {
  if (0)
    mark(1);
  if (x)
    goto inside;
  if (0) {
  inside:
    mark(2);
  }
  return;
  mark(3);
}
