// A literal is filled from the left with scalars and shorter vectors, or splats its one scalar.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

typedef int int2 __attribute__((ext_vector_type(2)));
typedef int int4 __attribute__((ext_vector_type(4)));

// CHECK-LABEL: @mixed(
// CHECK: %vecinit = insertelement <4 x i32> poison, i32 %{{.*}}, i32 0
// CHECK: %vecinit1 = shufflevector <4 x i32> %vecinit, <4 x i32> %vext, <4 x i32> <i32 0, i32 4, i32 5, i32 poison>
// CHECK: insertelement <4 x i32> %vecinit1, i32 8, i32 3
int4 mixed(int x, int2 pair) { return (int4)(x, pair, 8); }

// CHECK-LABEL: @same(
// CHECK: shufflevector <4 x i32> %splat.splatinsert, <4 x i32> poison, <4 x i32> zeroinitializer
int4 same(int x) { return (int4)(x); }
