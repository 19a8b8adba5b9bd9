// The DPP builtins move any number, and the two that update_dpp takes must agree.
//
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1030 -fsyntax-only -verify %s

typedef int int2 __attribute__((ext_vector_type(2)));

int move(int n, unsigned u, float x, long l, int2 pair, global int *p) {
  n += __builtin_amdgcn_mov_dpp(l, 1, 15, 15, false) + __builtin_amdgcn_mov_dpp8(x, 1);
  n += __builtin_amdgcn_update_dpp(n, u, 1, 15, 15, false);
  // expected-error@+1 {{arguments are of different types ('__private int' vs '__private float')}}
  n += __builtin_amdgcn_update_dpp(n, x, 1, 15, 15, false);
  // expected-error@+1 {{arguments are of different types ('__private int' vs '__private long')}}
  n += __builtin_amdgcn_update_dpp(n, l, 1, 15, 15, false);
  // expected-error@+1 {{used type '__private int2' (vector of 2 'int' values) where integer or floating point type is required}}
  n += __builtin_amdgcn_mov_dpp(pair, 1, 15, 15, false);
  // expected-error@+1 {{used type '__global int *__private' where integer or floating point type is required}}
  n += __builtin_amdgcn_mov_dpp8(p, 1);
  n += __builtin_amdgcn_mov_dpp8(n, n); // expected-error {{argument to '__builtin_amdgcn_mov_dpp8' must be a constant integer}}
  n += __builtin_amdgcn_mov_dpp8(n); // expected-error {{too few arguments to function call, expected 2, have 1}}
  // expected-error@+1 {{too many arguments to function call, expected at most 2, have 3}}
  return __builtin_amdgcn_mov_dpp8(n, 1, 2);
}
