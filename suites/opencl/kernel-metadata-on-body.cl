// The function that holds a kernel's body has the record too; an ordinary function has none.
// RUN: %clang_cc1 -triple spir64 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: define dso_local spir_kernel void @entry({{.*}} !kernel_arg_type ![[TYPES:[0-9]+]]
// CHECK: define dso_local spir_func void @__clang_ocl_kern_imp_entry({{.*}} !kernel_arg_type ![[TYPES]]
// CHECK: define dso_local spir_func void @ordinary(i32 noundef %n) #{{[0-9]+}} {
kernel void entry(int n) {}
void ordinary(int n) {}
