// Unless the target says otherwise, images and pipes are global, samplers constant, and the rest in the default space.
// RUN: %clang_cc1 -triple nvptx64 -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s -DCONSTANT=4
// RUN: %clang_cc1 -triple x86_64-linux-gnu -ffake-address-space-map -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s -DCONSTANT=2

// CHECK: @memory(ptr addrspace(1) %image, ptr addrspace(1) %channel)
// CHECK: @sampler(ptr addrspace([[CONSTANT]]) %x)
// CHECK: @others(ptr %a, ptr %b, ptr %c, ptr %d)
void memory(image2d_t image, pipe int channel) {}
void sampler(sampler_t x) {}
void others(event_t a, clk_event_t b, queue_t c, reserve_id_t d) {}
