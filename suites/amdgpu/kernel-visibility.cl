// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fvisibility=hidden -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @table = hidden addrspace(4) constant i32 1
constant int table = 1;

// CHECK: define hidden void @helper()
// CHECK: define protected amdgpu_kernel void @entry()
void helper(void) {}
kernel void entry(void) {}
