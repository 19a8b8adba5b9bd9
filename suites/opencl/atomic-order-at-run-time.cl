// An order that is not constant becomes a switch over those that suit the operation.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK: switch i32 %{{.*}}, label %monotonic [
// CHECK-NEXT: i32 3, label %release
// CHECK-NEXT: i32 5, label %seqcst
// CHECK-NEXT: ]
// CHECK: store atomic {{.*}} monotonic
// CHECK: store atomic {{.*}} release
// CHECK: store atomic {{.*}} seq_cst
void f(atomic_int *p, int order) { __opencl_atomic_store(p, 1, order, __OPENCL_MEMORY_SCOPE_DEVICE); }
