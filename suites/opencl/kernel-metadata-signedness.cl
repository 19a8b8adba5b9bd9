// RUN: %clang_cc1 -triple spir64 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @signs({{.*}} !kernel_arg_type ![[TYPES:[0-9]+]] !kernel_arg_base_type ![[TYPES]]
// CHECK: ![[TYPES]] = !{!"uint", !"char", !"uchar*", !"ulong", !"int"}
kernel void signs(unsigned a, signed char b, global unsigned char *c, long unsigned int d, signed e) {}
