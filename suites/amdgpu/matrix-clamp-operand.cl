// The clamp of an integer matrix multiplication is an optional constant.
//
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1250 -fsyntax-only -verify %s

typedef int int8 __attribute__((ext_vector_type(8)));

int8 multiply(int8 a, int late) {
  a = __builtin_amdgcn_wmma_i32_16x16x64_iu8(0, a, 0, a, a, 0, 0);
  a = __builtin_amdgcn_wmma_i32_16x16x64_iu8(0, a, 0, a, a, 0, 0, true);
  // expected-error@+1 {{expression is not an integer constant expression}}
  a = __builtin_amdgcn_wmma_i32_16x16x64_iu8(0, a, 0, a, a, 0, 0, late);
  // expected-error@+1 {{integer constant expression must have integer type, not 'double'}}
  a = __builtin_amdgcn_wmma_i32_16x16x64_iu8(0, a, 0, a, a, 0, 0, 1.0f);
  // expected-error@+1 {{too many arguments to function call, expected at most 8, have 9}}
  a = __builtin_amdgcn_wmma_i32_16x16x64_iu8(0, a, 0, a, a, 0, 0, 1, 1);
  // expected-error@+1 {{too few arguments to function call, expected at least 7, have 6}}
  return __builtin_amdgcn_wmma_i32_16x16x64_iu8(0, a, 0, a, a, 0);
}
