// Reading lanes is one shuffle or extraction, also through another swizzle.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

typedef int int2 __attribute__((ext_vector_type(2)));
typedef int int8 __attribute__((ext_vector_type(8)));

void f(int8 v, int2 pair, int x) {
  // CHECK: shufflevector <8 x i32> %{{.*}}, <8 x i32> poison, <2 x i32> <i32 7, i32 0>
  pair = v.s70;
  // CHECK: shufflevector <8 x i32> %{{.*}}, <8 x i32> poison, <2 x i32> <i32 5, i32 7>
  pair = v.hi.odd;
  // CHECK: extractelement <8 x i32> %{{.*}}, i32 2
  x = v.even.y;
  // CHECK: %vecext = extractelement <8 x i32> %{{.*}}, i32 %
  x = v[x];
}
