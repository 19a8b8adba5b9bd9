// A blur of three by three pixels, read through a sampler that clamps at the edges.
// RUN: %clang_cc1 -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -O0 -emit-llvm -o - %s | FileCheck %s

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// CHECK: @weights = {{.*}}addrspace(2) constant [3 x float] [float 2.500000e-01, float 5.000000e-01, float 2.500000e-01]
constant float weights[3] = {0.25f, 0.5f, 0.25f};

// CHECK-LABEL: define {{.*}} @__clang_ocl_kern_imp_blur(
kernel void blur(read_only image2d_t from, write_only image2d_t to) {
  // CHECK: insertelement <2 x i32> poison
  int2 centre = (int2)(get_global_id(0), get_global_id(1));
  // CHECK: store <4 x float> zeroinitializer, ptr %colour, align 16
  float4 colour = 0;
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      // CHECK: [[SAMPLER:%.*]] = call spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32 18)
      // CHECK: [[AT:%.*]] = add <2 x i32>
      // CHECK: [[PIXEL:%.*]] = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i({{.*}} [[SAMPLER]], <2 x i32> noundef [[AT]])
      // CHECK: call <4 x float> @llvm.fmuladd.v4f32(<4 x float> [[PIXEL]], <4 x float> %splat.splat,
      colour += read_imagef(from, nearest, centre + (int2)(dx, dy)) * (weights[dx + 1] * weights[dy + 1]);
  // CHECK: insertelement <4 x float> %{{.*}}, float 1.000000e+00, i64 3
  colour.w = 1;
  // CHECK: call spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(
  write_imagef(to, centre, colour);
}
