// REQUIRES: cir-support
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s | FileCheck %s

typedef unsigned int index_t;
typedef short short8 __attribute__((ext_vector_type(8)));

// CHECK-LABEL: cir.func{{.*}} @gather(
// CHECK-SAME:  type = ["index_t*", "uint", "char", "short8"]
// CHECK-SAME:  base_type = ["uint*", "uint", "char", "short __attribute__((ext_vector_type(8)))"]
kernel void gather(global index_t *from, unsigned int n, signed char bias, short8 lanes) {}
