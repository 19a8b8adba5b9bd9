// The intrinsic of an elementwise builtin depends on the lanes.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

typedef float float2 __attribute__((ext_vector_type(2)));

void f(float2 v, int i, unsigned u) {
  // CHECK: call <2 x float> @llvm.maxnum.v2f32(
  v = __builtin_elementwise_max(v, v);
  // CHECK: call i32 @llvm.smax.i32(
  i = __builtin_elementwise_max(i, i);
  // CHECK: call i32 @llvm.uadd.sat.i32(
  u = __builtin_elementwise_add_sat(u, u);
  // CHECK: call <2 x float> @llvm.sqrt.v2f32({{.*}}), !fpmath
  v = __builtin_elementwise_sqrt(v);
}
