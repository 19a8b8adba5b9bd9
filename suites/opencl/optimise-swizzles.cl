// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s

typedef float float4 __attribute__((ext_vector_type(4)));

// CHECK-LABEL: @twice_reversed(
// CHECK-NEXT: entry:
// CHECK-NEXT: ret <4 x float> %v
float4 twice_reversed(float4 v) { float4 r = v.wzyx; return r.wzyx; }

// CHECK-LABEL: @lane(
// CHECK-NEXT: entry:
// CHECK-NEXT: extractelement <4 x float> %v, i64 2
float lane(float4 v, float x) { float4 r = v.wzyx; r.x = x; return r.y; }
