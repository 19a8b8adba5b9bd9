// The builtins that take many types check them one by one.
//
// RUN: %clang_cc1 -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify %s

void check(int n, float x, global int *p, const global int *seen, int4 v, float4 w) {
  n = __builtin_add_overflow(n, 1L, p) + __builtin_isnan(x) + __builtin_isless(x, n);
  int2 pair = __builtin_shufflevector(v, v, 7, -1);
  __builtin_nontemporal_store(__builtin_nontemporal_load(seen), p);
  // expected-error@+1 {{operand argument to overflow builtin must be an integer type ('float' invalid)}}
  n = __builtin_mul_overflow(x, n, p);
  // expected-error@+1 {{result argument to overflow builtin must be a pointer to a non-const integer type ('const __global int *' invalid)}}
  n = __builtin_sub_overflow(n, n, seen);
  // expected-error@+1 {{floating point classification requires argument of floating point type (passed in 'int')}}
  n = __builtin_isinf(n);
  // expected-error@+1 {{ordered compare requires two args of floating point type ('int' and 'int')}}
  n = __builtin_isgreater(n, n);
  n = __builtin_isfpclass(x, 4096); // expected-error {{argument value 4096 is outside the valid range [0, 1023]}}
  // expected-error@+1 {{first two arguments to '__builtin_shufflevector' must have the same type}}
  pair = __builtin_shufflevector(v, w, 0, 1);
  // expected-error@+1 {{index for __builtin_shufflevector must be less than the total number of vector elements}}
  pair = __builtin_shufflevector(v, v, 0, 8);
  pair = __builtin_shufflevector(v, v, 0, n); // expected-error {{index for __builtin_shufflevector must be a constant integer}}
  // expected-error@+1 {{address argument to nontemporal builtin must be a pointer ('int' invalid)}}
  n = __builtin_nontemporal_load(n);
  __builtin_prefetch(p, 2); // expected-error {{argument value 2 is outside the valid range [0, 1]}}
  __builtin_assume(n++); // expected-warning {{assumption is ignored because it contains (potential) side-effects}}
  // expected-error@+1 {{address argument to atomic builtin cannot be const-qualified ('const __global int *' invalid)}}
  n = __sync_fetch_and_add(seen, 1);
  // expected-error@+1 {{address argument to atomic operation must be a pointer to integer ('__private float *' invalid)}}
  n = __atomic_fetch_and(&x, 1, 0);
  // expected-error@+1 {{address argument to atomic operation must be a pointer to integer or pointer ('__private int4 *' invalid)}}
  n = __atomic_load_n(&v, 0);
}
