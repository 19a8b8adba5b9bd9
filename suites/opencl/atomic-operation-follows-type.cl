// The instruction of an atomic minimum depends on the type, and a float is exchanged as bits.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

#define HOW __ATOMIC_RELAXED, __OPENCL_MEMORY_SCOPE_DEVICE

void f(global atomic_int *i, global atomic_uint *u, global atomic_float *x) {
  // CHECK: atomicrmw min ptr
  __opencl_atomic_fetch_min(i, 1, HOW);
  // CHECK: atomicrmw umin ptr
  __opencl_atomic_fetch_min(u, 1, HOW);
  // CHECK: atomicrmw fmin ptr addrspace(1) %{{.*}}, float
  __opencl_atomic_fetch_min(x, 1, HOW);
  // CHECK: atomicrmw xchg ptr addrspace(1) %{{.*}}, i32
  __opencl_atomic_exchange(x, 1, HOW);
}
