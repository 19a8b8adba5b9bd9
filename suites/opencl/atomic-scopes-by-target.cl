// Each target has its own names for OpenCL's scopes, or none.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s --check-prefix=SPIRV

void f(global atomic_int *p) {
  // CHECK: store atomic i32 {{.*}} syncscope("wavefront-one-as") release
  // SPIRV: store atomic i32 {{.*}} syncscope("subgroup") release
  __opencl_atomic_store(p, 1, __ATOMIC_RELEASE, __OPENCL_MEMORY_SCOPE_SUB_GROUP);
  // CHECK: atomicrmw xchg {{.*}} syncscope("agent") seq_cst
  // SPIRV: atomicrmw xchg {{.*}} syncscope("device") seq_cst
  __opencl_atomic_exchange(p, 1, __ATOMIC_SEQ_CST, __OPENCL_MEMORY_SCOPE_DEVICE);
}
