// RUN: %clang_cc1 -triple spir64 -cl-kernel-arg-info -emit-llvm -O0 -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple spir64 -emit-llvm -O0 -o - %s | FileCheck %s --check-prefix=PLAIN --implicit-check-not=kernel_arg_name

// CHECK: @copy({{.*}} !kernel_arg_name ![[NAMES:[0-9]+]]
// CHECK: ![[NAMES]] = !{!"to", !"from"}
// PLAIN: @copy({{.*}} !kernel_arg_type_qual
kernel void copy(global int *target, global int *source);
kernel void copy(global int *to, global int *from) {}
