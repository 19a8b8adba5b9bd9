// A condition branches on each operand, and a value joins them with a phi.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: @as_condition(
// CHECK: br i1 %tobool, label %land.lhs.true, label %if.end
// CHECK: br i1 %tobool1, label %if.end, label %if.then
// CHECK-NOT: phi
void as_condition(int a, int b) {
  if (a && !b)
    a = 1;
}

// CHECK-LABEL: @as_value(
// CHECK: [[EITHER:%.*]] = phi i1 [ true, %entry ], [ %tobool1, %lor.rhs ]
// CHECK: zext i1 [[EITHER]] to i32
int as_value(int a, int b) { return a || b; }
