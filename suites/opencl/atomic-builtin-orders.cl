// A constant memory order must suit its operation, and a constant scope must exist.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify %s

enum { Relaxed, Acquire = 2, Release, Both, Sequential };

void orders(global atomic_uint *n, unsigned *expected, int late) {
  __opencl_atomic_load(n, Acquire, 1);
  __opencl_atomic_load(n, Release, 1); // expected-warning {{memory order argument to atomic operation is invalid}}
  __opencl_atomic_load(n, Both, 1); // expected-warning {{memory order argument to atomic operation is invalid}}
  __opencl_atomic_store(n, 0, Acquire, 1); // expected-warning {{memory order argument to atomic operation is invalid}}
  __opencl_atomic_store(n, 0, Sequential, 4);
  __opencl_atomic_fetch_or(n, 1, 6, 1); // expected-warning {{memory order argument to atomic operation is invalid}}
  __opencl_atomic_fetch_or(n, 1, late, late);
  __opencl_atomic_fetch_or(n, 1, Both, 0); // expected-error {{synchronization scope argument to atomic operation is invalid}}
  __opencl_atomic_fetch_or(n, 1, Both, 5); // expected-error {{synchronization scope argument to atomic operation is invalid}}
  // expected-warning@+1 {{success memory order argument to atomic operation is invalid}}
  __opencl_atomic_compare_exchange_weak(n, expected, 1, -1, Relaxed, 2);
  // expected-warning@+1 {{failure memory order argument to atomic operation is invalid}}
  __opencl_atomic_compare_exchange_weak(n, expected, 1, Both, Release, 2);
}
