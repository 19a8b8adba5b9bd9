// REQUIRES: cir-support
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s | FileCheck %s

// The record names the language's spaces, even on a target that has only one.
// CHECK-LABEL: cir.func{{.*}} @stage(
// CHECK-SAME:  addr_space = [#cir<lang_address_space(offload_local)>, #cir<lang_address_space(default)>,
// CHECK-SAME:  #cir<lang_address_space(offload_constant)>, #cir<lang_address_space(offload_global)>]
kernel void stage(local short *tile, int count, constant float *weights, global double *sums) {}
