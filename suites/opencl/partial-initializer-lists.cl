// What a list leaves out is zero, and so is the padding.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: @elements(
// CHECK: arrayinit.body:
// CHECK: store i32 0, ptr %arrayinit.cur
void elements(int x) { int a[4] = {x}; }

// CHECK-LABEL: @padding(
// CHECK: [[GAP:%.*]] = getelementptr i8, ptr %s, i32 1
// CHECK: @llvm.memset.p0.i64(ptr align 1 [[GAP]], i8 0, i64 3,
// CHECK: store i32 0, ptr %b
void padding(char x) { struct { char a; int b; } s = {x}; }
