// continue goes to the step of a for and the test of a do, and a constant test leaves no block.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: @next_turn(
// CHECK: for.body:
// CHECK-NEXT: br label %for.inc
// CHECK: do.body:
// CHECK-NEXT: br label %do.cond
void next_turn(int n) {
  for (; n; n--)
    continue;
  do
    continue;
  while (n);
}

// CHECK-LABEL: @constant_tests(
// CHECK-NOT: {{while.cond|do.cond}}
// CHECK: ret void
void constant_tests(int n) {
  while (1)
    break;
  do
    n++;
  while (0);
}
