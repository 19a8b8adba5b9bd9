// A cooperative atomic works on global or generic memory, in an order that suits it.
//
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1250 -cl-std=CL2.0 -fsyntax-only -verify %s

int cooperate(global int *g, int *any, local int *l, constant char *scope) {
  __builtin_amdgcn_cooperative_atomic_store_32x4B(any, 1, __ATOMIC_RELEASE, "agent");
  // expected-warning@+1 {{memory order argument to atomic operation is invalid}}
  __builtin_amdgcn_cooperative_atomic_store_32x4B(g, 1, __ATOMIC_ACQUIRE, "agent");
  // expected-error@+1 {{cooperative atomic requires a global or generic pointer}}
  __builtin_amdgcn_cooperative_atomic_store_32x4B(l, 1, __ATOMIC_RELAXED, "agent");
  // expected-error@+1 {{expression is not a string literal}}
  __builtin_amdgcn_cooperative_atomic_store_32x4B(g, 1, __ATOMIC_RELAXED, scope);
  // expected-warning@+1 {{memory order argument to atomic operation is invalid}}
  return __builtin_amdgcn_cooperative_atomic_load_32x4B(g, __ATOMIC_ACQ_REL, "");
}
