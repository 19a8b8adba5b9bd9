// A switch on a constant leaves only the statements from its case to the break.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

void mark(int);

// CHECK-LABEL: @f(
// CHECK-NEXT: entry:
// CHECK-NEXT: @mark(i32 noundef 4)
// CHECK-NEXT: @mark(i32 noundef 8)
// CHECK-NEXT: ret void
void f(void) {
  switch (sizeof(int)) {
  case 2:
    mark(2);
  case 4:
    mark(4);
  case 8:
    mark(8);
    break;
  default:
    mark(0);
  }
}
