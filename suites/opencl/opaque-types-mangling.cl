// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s

#define OVERLOAD __attribute__((overloadable))
// CHECK: @_Z3use14ocl_image2d_ro14ocl_image2d_woS_(
// CHECK: @_Z3use11ocl_sampler9ocl_event12ocl_clkevent9ocl_queue13ocl_reserveid(
// CHECK: @_Z3use8ocl_pipePU3AS1Ki(
OVERLOAD void use(image2d_t a, write_only image2d_t b, image2d_t c) {}
OVERLOAD void use(sampler_t a, event_t b, clk_event_t c, queue_t d, reserve_id_t e) {}
OVERLOAD void use(pipe int p, const global int *q) {}
