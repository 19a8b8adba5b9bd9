// The image builtins are refused before code generation, in the caller's name.
//
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1100 -fsyntax-only -verify=expected,with %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify=expected,without %s

typedef float float4 __attribute__((ext_vector_type(4)));

float4 fetch(__amdgpu_texture_t t, int x) {
  return __builtin_amdgcn_image_load_1d_v4f32_i32(15, x, t, 0, 0); // without-error {{'fetch' needs target feature image-insts}}
}

float4 late_mask(__amdgpu_texture_t t, int x) {
  // with-error@+2 {{argument to '__builtin_amdgcn_image_load_1d_v4f32_i32' must be a constant integer}}
  // without-error@+1 {{'late_mask' needs target feature image-insts}}
  return __builtin_amdgcn_image_load_1d_v4f32_i32(x, x, t, 0, 0);
}
