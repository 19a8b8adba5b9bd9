// Orders and scopes of fences and wrapping atomics are known at compile time.
//
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx90a -fsyntax-only -verify %s

void order(volatile global unsigned *n, int late, constant char *name) {
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup", "local");
  // expected-warning@+1 {{memory order argument to atomic operation is invalid}}
  __builtin_amdgcn_fence(__ATOMIC_RELAXED, "agent");
  __builtin_amdgcn_fence(9, "agent"); // expected-warning {{memory order argument to atomic operation is invalid}}
  __builtin_amdgcn_fence(late, "agent"); // expected-error {{used type 'unsigned int' where integer is required}}
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, name); // expected-error {{expression is not a string literal}}
  // expected-error@+1 {{incompatible integer to pointer conversion passing 'int' to parameter of type 'const char *'}}
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, 1);
  // expected-error@+1 {{too few arguments to function call, expected at least 2, have 1}}
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST);
  __builtin_amdgcn_atomic_inc32(n, 1, __ATOMIC_RELAXED, "");
  __builtin_amdgcn_atomic_dec32(n, 1, 6, ""); // expected-warning {{memory order argument to atomic operation is invalid}}
  __builtin_amdgcn_atomic_dec32(n, 1, __ATOMIC_RELAXED, name); // expected-error {{expression is not a string literal}}
}
