// An immediate operand is an integer constant expression, and some have a range.
//
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1250 -fsyntax-only -verify %s

typedef unsigned uint2 __attribute__((ext_vector_type(2)));
enum { Mask = 3 };

void immediates(int late, uint2 packed) {
  const int early = 2;
  __builtin_amdgcn_s_sleep(Mask * early);
  __builtin_amdgcn_s_sleep(sizeof(late));
  __builtin_amdgcn_s_sleep(late); // expected-error {{argument to '__builtin_amdgcn_s_sleep' must be a constant integer}}
  __builtin_amdgcn_s_sleep(1.0f); // expected-error {{argument to '__builtin_amdgcn_s_sleep' must be a constant integer}}
  // expected-error@+1 {{argument to '__builtin_amdgcn_sched_group_barrier' must be a constant integer}}
  __builtin_amdgcn_sched_group_barrier(0, late, late);
  (void)__builtin_amdgcn_cvt_scale_pk8_f32_fp8(packed, late, 15);
  // expected-error@+1 {{argument value 16 is outside the valid range [0, 15]}}
  (void)__builtin_amdgcn_cvt_scale_pk8_f32_fp8(packed, late, 16);
}
