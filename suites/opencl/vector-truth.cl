// A true lane has every bit set, and a selection looks at the sign bit.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

typedef int int2 __attribute__((ext_vector_type(2)));
typedef float float2 __attribute__((ext_vector_type(2)));

// CHECK-LABEL: @less(
// CHECK: %cmp = fcmp olt <2 x float>
// CHECK: sext <2 x i1> %cmp to <2 x i32>
int2 less(float2 a, float2 b) { return a < b; }

// CHECK-LABEL: @both(
// CHECK-NOT: br
// CHECK: and <2 x i1>
int2 both(int2 a, int2 b) { return a && b; }

// CHECK-LABEL: @pick(
// CHECK: icmp slt <2 x i32> %{{.*}}, zeroinitializer
// CHECK: %cond = or <2 x i32>
// CHECK: bitcast <2 x i32> %cond to <2 x float>
float2 pick(int2 c, float2 a, float2 b) { return c ? a : b; }
