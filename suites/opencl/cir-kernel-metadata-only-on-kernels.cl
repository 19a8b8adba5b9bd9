// REQUIRES: cir-support
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s | FileCheck %s

// CHECK-LABEL: cir.func{{.*}} @helper(
// CHECK-NOT:   kernel_arg_metadata
void helper(global int *p) {}

// CHECK-LABEL: cir.func{{.*}} @idle(
// CHECK-SAME:  #cir.cl.kernel_arg_metadata<addr_space = [], access_qual = [], type = [], base_type = [], type_qual = []>
kernel void idle(void) {}
