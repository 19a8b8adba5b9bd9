// HIP's atomics work on plain objects, with one of HIP's scopes.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

struct Pair { int a, b; };

__device__ void update(int *n, const int *seen, float *x, Pair *pair, long *wide, int **cursor) {
  const int agent = 4;
  *n = __hip_atomic_load(seen, __ATOMIC_ACQUIRE, agent);
  __hip_atomic_fetch_add(x, 1, __ATOMIC_RELAXED, agent);
  __hip_atomic_fetch_sub(cursor, 1, __ATOMIC_RELAXED, agent);
  // expected-error@+1 {{address argument to atomic operation must be a pointer to non-const type ('const int *' invalid)}}
  __hip_atomic_store(seen, 1, __ATOMIC_RELAXED, agent);
  // expected-warning@+1 {{memory order argument to atomic operation is invalid}}
  __hip_atomic_store(n, 1, __ATOMIC_ACQUIRE, agent);
  __hip_atomic_store(n, *pair, __ATOMIC_RELAXED, agent); // expected-error {{no viable conversion from 'Pair' to 'int'}}
  // expected-error@+1 {{address argument to atomic builtin must be a pointer ('int' invalid)}}
  __hip_atomic_load(*n, __ATOMIC_RELAXED, agent);
  __hip_atomic_load(n, __ATOMIC_RELAXED, 0); // expected-error {{synchronization scope argument to atomic operation is invalid}}
  // expected-error@+1 {{address argument to atomic operation must be a pointer to integer ('float *' invalid)}}
  __hip_atomic_fetch_or(x, 1, __ATOMIC_RELAXED, agent);
  // expected-error@+1 {{cannot initialize a parameter of type 'int *' with an lvalue of type 'long *'}}
  __hip_atomic_compare_exchange_weak(n, wide, 1, __ATOMIC_RELAXED, __ATOMIC_RELAXED, agent);
  // expected-warning@+1 {{failure memory order argument to atomic operation is invalid}}
  __hip_atomic_compare_exchange_strong(n, n, 1, __ATOMIC_RELAXED, __ATOMIC_RELEASE, agent);
  // expected-error@+1 {{synchronization scope argument to atomic operation is invalid}}
  __scoped_atomic_fetch_add(n, 1, __ATOMIC_RELAXED, 9);
}
