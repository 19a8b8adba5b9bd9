// A transparent union is passed as its first member.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -O0 -emit-llvm -o - %s | FileCheck %s

typedef union { global int *ints; global float *floats; } Buffer __attribute__((transparent_union));

// CHECK: define {{.*}} @first(ptr addrspace(1) %buffer.coerce)
int first(Buffer buffer) { return *buffer.ints; }
