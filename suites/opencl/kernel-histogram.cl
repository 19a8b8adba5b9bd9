// A histogram that counts in local memory and then merges with atomic additions.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: define {{.*}} @__clang_ocl_kern_imp_histogram(
kernel void histogram(global const unsigned char *bytes, global atomic_uint *totals) {
  local atomic_uint counts[256];
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  // CHECK: store i32 0, ptr addrspace(3)
  __opencl_atomic_init(&counts[lane], 0);
  __builtin_amdgcn_s_barrier();
  // CHECK: atomicrmw add ptr addrspace(3) {{.*}} syncscope("workgroup-one-as") monotonic
  __opencl_atomic_fetch_add(&counts[bytes[lane]], 1, __ATOMIC_RELAXED, __OPENCL_MEMORY_SCOPE_WORK_GROUP);
  __builtin_amdgcn_s_barrier();
  // CHECK: load atomic i32, ptr addrspace(3) {{.*}} syncscope("workgroup-one-as") monotonic
  unsigned count = __opencl_atomic_load(&counts[lane], __ATOMIC_RELAXED, __OPENCL_MEMORY_SCOPE_WORK_GROUP);
  // CHECK: atomicrmw add ptr addrspace(1) {{.*}} syncscope("agent-one-as") monotonic
  __opencl_atomic_fetch_add(&totals[lane], count, __ATOMIC_RELAXED, __OPENCL_MEMORY_SCOPE_DEVICE);
}
