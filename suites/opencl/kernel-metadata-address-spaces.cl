// The numbers are SPIR's on every target, even one with a single address space.
// RUN: %clang_cc1 -triple spir64 -emit-llvm -O0 -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -emit-llvm -O0 -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple nvptx64 -emit-llvm -O0 -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @spaces({{.*}} !kernel_arg_addr_space ![[SPACES:[0-9]+]]
// CHECK: ![[SPACES]] = !{i32 3, i32 0, i32 2, i32 1}
kernel void spaces(local int *l, int value, constant int *c, global int *g) {}
