// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1100 -fsyntax-only -verify %s

typedef unsigned pair __attribute__((ext_vector_type(2)));
typedef unsigned quad __attribute__((ext_vector_type(4)));
enum { Stride = 16 };

void offsets(global pair *out, quad q, int late) {
  out[0] = __builtin_amdgcn_ds_bvh_stack_rtn(late, late, q, Stride << 1);
  // expected-error@+1 {{argument to '__builtin_amdgcn_ds_bvh_stack_rtn' must be a constant integer}}
  out[1] = __builtin_amdgcn_ds_bvh_stack_rtn(0, 0, q, late);
  // expected-error@+1 {{too few arguments to function call, expected 4, have 3}}
  out[2] = __builtin_amdgcn_ds_bvh_stack_rtn(0, 0, q);
}
