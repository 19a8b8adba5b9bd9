// Only signed scalars of at least int's width promise not to overflow.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

typedef int int2 __attribute__((ext_vector_type(2)));

void f(int i, unsigned u, char c, int2 v) {
  // CHECK: mul nsw i32
  i *= i;
  // CHECK: mul i32
  u *= u;
  // CHECK: add i8 %{{.*}}, 1
  c++;
  // CHECK: sub nsw i32 0,
  i = -i;
  // CHECK: add <2 x i32>
  v += v;
}
