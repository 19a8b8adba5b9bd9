// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// The qualifiers of an array are its elements', so they stay in the written type.
// CHECK: !{!"__global int[4]*", !"const __local float[2][3]*"}
// CHECK: !{!"int[4]*", !"float[2][3]*"}
kernel void rows(global int (*row)[4], local const float (*tile)[2][3]) {}
