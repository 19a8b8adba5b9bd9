// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -finclude-default-header -O0 -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -finclude-default-header -fdeclare-opencl-builtins -O0 -emit-llvm -o - %s | FileCheck %s

kernel void count(global atomic_uint *total, read_only image2d_t image, sampler_t sampler) {
  // CHECK: call spir_func <4 x i32> @_Z12read_imageui14ocl_image2d_ro11ocl_samplerDv2_i(
  uint4 texel = read_imageui(image, sampler, (int2)(0, 0));
  // CHECK: @_Z25atomic_fetch_add_explicitPU3AS4VU7_Atomicjj12memory_order12memory_scope(
  atomic_fetch_add_explicit(total, texel.x, memory_order_relaxed, memory_scope_device);
}
