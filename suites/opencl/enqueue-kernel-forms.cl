// Events and sizes of local memory each select another function of the runtime.
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

typedef struct { int size; } ndrange_t;

void f(queue_t q, ndrange_t range, clk_event_t *event) {
  // CHECK: @__enqueue_kernel_basic({{.*}} @__f_block_invoke_kernel
  enqueue_kernel(q, 0, range, ^{});
  // CHECK: @__enqueue_kernel_basic_events({{.*}}, i32 0, ptr addrspace(4) null, ptr addrspace(4) %
  enqueue_kernel(q, 0, range, 0, 0, event, ^{});
  // CHECK: store i32 64, ptr [[SIZES:%[0-9]+]]
  // CHECK: @__enqueue_kernel_varargs({{.*}}, i32 1, ptr [[SIZES]])
  enqueue_kernel(q, 0, range, ^(local void *scratch) {}, 64);
}
// CHECK: define spir_kernel void @__f_block_invoke_3_kernel(ptr addrspace(4) %0, ptr addrspace(3) %1)
// CHECK: call spir_func void @__f_block_invoke_3(ptr addrspace(4) %0, ptr addrspace(3) %1)
