// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: @other_type(
// CHECK: ret i32 7
int other_type(global int *i, global float *f) { *i = 7; *f = 1; return *i; }

// A char may be part of anything.
// CHECK-LABEL: @maybe_same(
// CHECK: %[[AGAIN:.*]] = load i32, ptr addrspace(1) %i
// CHECK-NEXT: ret i32 %[[AGAIN]]
int maybe_same(global int *i, global char *c) { *i = 7; *c = 1; return *i; }

// CHECK-LABEL: @restricted(
// CHECK: ret i32 7
int restricted(global int *restrict a, global int *b) { *a = 7; *b = 1; return *a; }
