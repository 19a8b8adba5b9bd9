// REQUIRES: cir-support
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s | FileCheck %s

// CHECK-LABEL: cir.func{{.*}} @poll(
// CHECK-SAME:  type_qual = ["restrict const volatile", "const", "", ""]
kernel void poll(global const volatile int *restrict flag, constant int *limit, const int step, global int *const out) {}
