// A comma in a requirement means "and".

// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1200 -emit-llvm-only -verify=fine %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1200 -target-feature +wavefrontsize64 -emit-llvm-only -verify %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1100 -emit-llvm-only -verify %s
// fine-no-diagnostics

typedef short tile __attribute__((ext_vector_type(8)));

tile multiply(tile a, tile b, tile c) {
  // expected-error@+1 {{needs target feature gfx12-insts,wavefrontsize32}}
  return __builtin_amdgcn_wmma_bf16_16x16x16_bf16_w32_gfx12(a, b, c);
}
