// REQUIRES: cir-support
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s -cl-kernel-arg-info | FileCheck %s --check-prefixes=CHECK,NAMED
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s | FileCheck %s --check-prefixes=CHECK,PLAIN

// CHECK-LABEL: cir.func{{.*}} @fill(
// NAMED-SAME:  name = ["out", "value"]>
// PLAIN-SAME:  type_qual = ["", ""]>
kernel void fill(global int *out, int value) {}
