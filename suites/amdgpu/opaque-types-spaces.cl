// AMDGPU keeps images in constant memory, and device-side handles in global memory.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @constants(ptr addrspace(4) %image, ptr addrspace(4) %sampler)
// CHECK: @globals(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(1) %c, ptr addrspace(1) %d)
// CHECK: @event(ptr %x)
void constants(image2d_t image, sampler_t sampler) {}
void globals(pipe int a, clk_event_t b, queue_t c, reserve_id_t d) {}
void event(event_t x) {}
