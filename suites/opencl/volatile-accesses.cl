// Every access to a volatile object is volatile, fields and copies included.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

typedef struct { int a, b; } Pair;

void f(volatile global Pair *p, Pair q) {
  // CHECK: load volatile i32
  // CHECK: store volatile i32
  p->b++;
  // CHECK: @llvm.memcpy.p1.p0.i32({{.*}}, i32 8, i1 true)
  *p = q;
}
