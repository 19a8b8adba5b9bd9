// REQUIRES: cir-support
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s | FileCheck %s

typedef float float4 __attribute__((ext_vector_type(4)));

// CHECK-LABEL: cir.func{{.*}} @scaled_lane(
// CHECK:       cir.vec.splat {{.*}} !cir.vector<4 x !cir.float>
// CHECK:       cir.binop(mul, {{.*}}) : !cir.vector<4 x !cir.float>
// CHECK:       [[LANE:%.*]] = cir.const #cir.int<2> : !s64i
// CHECK:       cir.vec.extract {{%.*}}[[[LANE]] : !s64i]
float scaled_lane(float4 v, float by) {
  v = v * by;
  return v.z;
}
