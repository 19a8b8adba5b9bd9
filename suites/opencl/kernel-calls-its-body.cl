// A kernel only forwards to a function with its statements, which other kernels call too.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: define {{.*}} spir_kernel void @fill(
// CHECK: call spir_func void @__clang_ocl_kern_imp_fill(
// CHECK-NEXT: ret void
// CHECK-LABEL: define {{.*}} spir_func void @__clang_ocl_kern_imp_fill(
// CHECK: store i32 7, ptr addrspace(1)
kernel void fill(global int *out) { *out = 7; }

// CHECK-LABEL: define {{.*}} @__clang_ocl_kern_imp_fill_next(
// CHECK: call spir_func void @__clang_ocl_kern_imp_fill(ptr addrspace(1) noundef align 4 %add.ptr)
kernel void fill_next(global int *out) { fill(out + 1); }
