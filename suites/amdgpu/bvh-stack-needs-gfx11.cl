// A processor without the feature refuses the builtin, unless a flag or the function adds it.

// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1030 -emit-llvm-only -verify=old %s
// RUN: %clang_cc1 -triple amdgcn -emit-llvm-only -verify=old %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1030 -target-feature +gfx11-insts -emit-llvm-only -verify=fine %s
// The feature is checked only where code is generated.
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1030 -fsyntax-only -verify=fine %s
// fine-no-diagnostics

typedef unsigned pair __attribute__((ext_vector_type(2)));
typedef unsigned quad __attribute__((ext_vector_type(4)));

__attribute__((target("gfx11-insts"))) pair chosen(quad q) { return __builtin_amdgcn_ds_bvh_stack_rtn(0, 1, q, 0); }

pair plain(quad q) {
  // old-error@+1 {{'__builtin_amdgcn_ds_bvh_stack_rtn' needs target feature gfx11-insts}}
  return __builtin_amdgcn_ds_bvh_stack_rtn(0, 1, q, 0);
}
