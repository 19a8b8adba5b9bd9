// Writing lanes keeps the others.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

typedef int int2 __attribute__((ext_vector_type(2)));
typedef int int4 __attribute__((ext_vector_type(4)));

void f(int4 v, int2 pair) {
  // CHECK: [[WIDE:%.*]] = shufflevector <2 x i32> %{{.*}}, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  // CHECK: shufflevector <4 x i32> %{{.*}}, <4 x i32> [[WIDE]], <4 x i32> <i32 5, i32 1, i32 2, i32 4>
  v.wx = pair;
  // CHECK: shufflevector <4 x i32> %{{.*}}, <4 x i32> poison, <4 x i32> <i32 3, i32 0, i32 1, i32 2>
  v.yzwx = v;
  // CHECK: insertelement <4 x i32> %{{.*}}, i32 9, i32 2
  v.z = 9;
}
