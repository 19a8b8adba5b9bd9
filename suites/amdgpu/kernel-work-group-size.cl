// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: amdgpu_kernel void @plain() #[[PLAIN:[0-9]+]]
// CHECK: amdgpu_kernel void @exact() #[[EXACT:[0-9]+]]
kernel void plain(void) {}
__attribute__((reqd_work_group_size(8, 4, 2))) kernel void exact(void) {}

// CHECK: attributes #[[PLAIN]] = {{.*}} "amdgpu-flat-work-group-size"="1,256"
// CHECK: attributes #[[EXACT]] = {{.*}} "amdgpu-flat-work-group-size"="64,64"
