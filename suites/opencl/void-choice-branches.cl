// A ?: between constants is a select, unless it has no value: then it branches.
//
// RUN: %clang_cc1 -triple spir64 -O0 -w -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: define {{.*}} @valued(
// CHECK: select i1 %{{.*}}, i32 1, i32 2
int valued(int i) { return i ? 1 : 2; }

// CHECK-LABEL: define {{.*}} @valueless(
// CHECK: br i1 %{{.*}}, label %cond.true, label %cond.false
void valueless(int i) { i ? (void)0 : 1; }
