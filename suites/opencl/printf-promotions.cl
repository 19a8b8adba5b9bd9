// printf gets scalars promoted and vectors as they are. Without doubles, a float stays one.
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -O0 -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -O0 -cl-ext=-cl_khr_fp64 -emit-llvm -o - %s | FileCheck %s --check-prefix=SINGLE

typedef short short2 __attribute__((ext_vector_type(2)));
int printf(constant const char *, ...);

// CHECK: @printf(ptr addrspace(2) noundef @.str, i32 noundef %{{.*}}, double noundef %{{.*}}, <2 x i16> noundef %
// SINGLE: @printf(ptr addrspace(2) noundef @.str, i32 noundef %{{.*}}, float noundef %
void f(char c, float x, short2 v) { printf("%d %f %v2hd", c, x, v); }
