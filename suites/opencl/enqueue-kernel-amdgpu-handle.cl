// AMDGPU enqueues a handle, whose kernel takes the literal by value.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

typedef struct { int size; } ndrange_t;

// CHECK: @[[HANDLE:__f_block_invoke_kernel.runtime.handle]] = internal addrspace(1) externally_initialized constant
// CHECK: @__enqueue_kernel_basic({{.*}} @[[HANDLE]] to ptr)
// CHECK: define internal amdgpu_kernel void @__f_block_invoke_kernel(<{ i32, i32, ptr, ptr addrspace(1) }> %0) {{.*}} !associated
void f(queue_t q, ndrange_t range, global int *out) {
  enqueue_kernel(q, 0, range, ^{ *out = 1; });
}
