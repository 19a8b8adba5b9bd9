// RUN: %clang_cc1 -triple spir64 -emit-llvm -O0 -o - %s | FileCheck %s

typedef float float3 __attribute__((ext_vector_type(3)));
typedef unsigned char uchar8 __attribute__((ext_vector_type(8)));

// CHECK: @lanes({{.*}} !kernel_arg_type ![[WRITTEN:[0-9]+]] !kernel_arg_base_type ![[BASE:[0-9]+]]
// CHECK: ![[WRITTEN]] = !{!"float3", !"uchar8*"}
// CHECK: ![[BASE]] = !{!"float __attribute__((ext_vector_type(3)))", !"uchar __attribute__((ext_vector_type(8)))*"}
kernel void lanes(float3 a, global uchar8 *b) {}
