// OpenCL's atomic builtins need a writable atomic object and operands that suit it.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify %s

enum { Relaxed = 0, Device = 2 };
struct Pair { int a, b; };

void operands(global atomic_int *n, const global atomic_int *seen, constant atomic_int *fixed,
              global atomic_float *x, global int *plain, int *expected, float *other) {
  __opencl_atomic_init(n, 1);
  // expected-error@+1 {{address argument to atomic operation must be a pointer to non-const _Atomic type ('const __global atomic_int *' (aka 'const __global _Atomic(int) *') invalid)}}
  __opencl_atomic_init(seen, 1);
  // expected-error@+1 {{incompatible pointer to integer conversion passing '__global int *__private' to parameter of type 'int'}}
  __opencl_atomic_init(n, plain);
  __opencl_atomic_load(seen, Relaxed, Device);
  // expected-error@+1 {{address argument to atomic operation must be a pointer to non-constant _Atomic type ('__constant atomic_int *' (aka '__constant _Atomic(int) *') invalid)}}
  __opencl_atomic_load(fixed, Relaxed, Device);
  // expected-error@+1 {{address argument to atomic operation must be a pointer to _Atomic type ('__global int *' invalid)}}
  __opencl_atomic_load(plain, Relaxed, Device);
  // expected-error@+1 {{address argument to atomic builtin must be a pointer ('int' invalid)}}
  __opencl_atomic_load(7, Relaxed, Device);
  __opencl_atomic_load(n, Relaxed); // expected-error {{too few arguments to function call, expected 3, have 2}}
  __opencl_atomic_load(n, Relaxed, Device, 0); // expected-error {{too many arguments to function call, expected 3, have 4}}
  // expected-error@+1 {{initializing '__private int' with an expression of incompatible type 'void'}}
  int stored = __opencl_atomic_store(n, 1, Relaxed, Device);
  __opencl_atomic_fetch_add(x, 1.0f, Relaxed, Device);
  __opencl_atomic_fetch_max(x, 1.0f, Relaxed, Device);
  // expected-error@+1 {{address argument to atomic operation must be a pointer to atomic integer ('__global atomic_float *' (aka '__global _Atomic(float) *') invalid)}}
  __opencl_atomic_fetch_xor(x, 1, Relaxed, Device);
  // expected-error@+1 {{passing 'struct Pair' to parameter of incompatible type 'int'}}
  __opencl_atomic_exchange(n, (struct Pair){1, 2}, Relaxed, Device);
  __opencl_atomic_compare_exchange_weak(n, expected, 2, Relaxed, Relaxed, Device);
  __opencl_atomic_compare_exchange_weak(n, plain, 2, Relaxed, Relaxed, Device);
  // expected-error@+1 {{incompatible pointer types passing '__generic float *__private' to parameter of type '__generic int *'}}
  __opencl_atomic_compare_exchange_strong(n, other, 2, Relaxed, Relaxed, Device);
  // expected-warning@+1 {{passing 'const __generic int *' to parameter of type '__generic int *' discards qualifiers}}
  __opencl_atomic_compare_exchange_strong(n, (const int *)expected, 2, Relaxed, Relaxed, Device);
  // expected-error@+1 {{incompatible integer to pointer conversion passing 'int' to parameter of type 'int *'}}
  __opencl_atomic_compare_exchange_strong(n, 5, 2, Relaxed, Relaxed, Device);
}
