// RUN: %clang_cc1 -triple spir64 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @idle() #0 !kernel_arg_addr_space ![[NONE:[0-9]+]] !kernel_arg_access_qual ![[NONE]] !kernel_arg_type ![[NONE]] !kernel_arg_base_type ![[NONE]] !kernel_arg_type_qual ![[NONE]] {
// CHECK: ![[NONE]] = !{}
kernel void idle(void) {}
