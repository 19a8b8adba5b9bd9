// An offset within an object is not null in any address space, so the comparison folds.
//
// RUN: %clang_cc1 -triple spir64 -O0 -w -emit-llvm -o - %s | FileCheck %s

constant int table[4] = {1};

// CHECK-LABEL: define {{.*}} @inside(
// CHECK-NOT: icmp
// CHECK: ret i32 0
int inside(void) { return &table[1] == 0; }
