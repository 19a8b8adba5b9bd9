// Reinterpreting adds or drops the fourth lane of a vector of three.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

typedef char char3 __attribute__((ext_vector_type(3)));

// CHECK-LABEL: @pack(
// CHECK: %astype = bitcast <4 x i8> %{{.*}} to i32
int pack(char3 c) { return __builtin_astype(c, int); }

// CHECK-LABEL: @unpack(
// CHECK: [[FOUR:%.*]] = bitcast i32 %{{.*}} to <4 x i8>
// CHECK: %astype = shufflevector <4 x i8> [[FOUR]], <4 x i8> poison, <3 x i32> <i32 0, i32 1, i32 2>
char3 unpack(int i) { return __builtin_astype(i, char3); }
