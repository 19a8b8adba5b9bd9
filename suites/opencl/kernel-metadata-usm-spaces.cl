// RUN: %clang_cc1 -triple spir64 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @usm({{.*}} !kernel_arg_addr_space ![[SPACES:[0-9]+]]
// CHECK: ![[SPACES]] = !{i32 6, i32 5}
kernel void usm(__attribute__((opencl_global_host)) int *h, __attribute__((opencl_global_device)) int *d) {}
