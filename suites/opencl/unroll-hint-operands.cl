// opencl_unroll_hint stands before a loop, with a positive constant or nothing.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

void clear(global int *out, int n) {
  __attribute__((opencl_unroll_hint)) for (int i = 0; i < n; i++) out[i] = 0;
  // expected-error@+1 {{'opencl_unroll_hint' attribute requires a positive integral compile time constant expression}}
  __attribute__((opencl_unroll_hint(0))) while (n) out[--n] = 0;
  // expected-error@+1 {{'opencl_unroll_hint' attribute requires an integer constant}}
  __attribute__((opencl_unroll_hint(n))) do out[n] = 0; while (n--);
  // expected-error@+1 {{'opencl_unroll_hint' attribute only applies to 'for', 'while', and 'do' statements}}
  __attribute__((opencl_unroll_hint(4))) out[0] = 0;
}
