// Constant arms need no branch, and a constant condition no other arm.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

int effect(void);

// CHECK-LABEL: @constants(
// CHECK: select i1 %tobool, i32 4, i32 9
int constants(int c) { return c ? 4 : 9; }

// CHECK-LABEL: @effects(
// CHECK: phi i32 [ %call, %cond.true ], [ 9, %cond.false ]
int effects(int c) { return c ? effect() : 9; }

// CHECK-LABEL: @decided(
// CHECK-NEXT: entry:
// CHECK-NEXT: ret i32 9
int decided(void) { return sizeof(char) > 1 ? effect() : 9; }
