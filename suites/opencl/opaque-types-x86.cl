// RUN: %clang_cc1 -triple x86_64-linux-gnu -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @all(ptr %a, ptr %b, ptr %c, ptr %d, ptr %e, ptr %f, ptr %g)
// CHECK-COUNT-7: alloca ptr, align 8
void all(image2d_t a, pipe int b, sampler_t c, event_t d, clk_event_t e, queue_t f, reserve_id_t g) {}
