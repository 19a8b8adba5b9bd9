// An overflow check works in a type that holds both operands and the result.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: @same(
// CHECK: call { i32, i1 } @llvm.uadd.with.overflow.i32(
bool same(unsigned a, unsigned b) { return __builtin_add_overflow(a, b, &a); }

// CHECK-LABEL: @mixed(
// CHECK: call { i33, i1 } @llvm.ssub.with.overflow.i33(
// CHECK: trunc i33 %{{.*}} to i32
bool mixed(unsigned a, int b) { return __builtin_sub_overflow(a, b, &b); }
