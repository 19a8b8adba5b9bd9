// Reinterpreting keeps the size, where three lanes count as four.
//
// RUN: %clang_cc1 -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify %s

void reinterpret(float x, int3 three, char c, global int *p) {
  int bits = as_int(x);
  float4 four = as_float4(three);
  char4 bytes = __builtin_astype(x, char4);
  long address = __builtin_astype(p, long);
  // expected-error@+1 {{invalid reinterpretation: sizes of 'int' and '__private char' must match}}
  bits = __builtin_astype(c, int);
  // expected-error@+1 {{invalid reinterpretation: sizes of 'float4' (vector of 4 'float' values) and '__private float' must match}}
  four = __builtin_astype(x, float4);
  bytes = __builtin_convertvector(four, char4);
  // expected-error@+1 {{first two arguments to __builtin_convertvector must have the same number of elements}}
  bytes = __builtin_convertvector(three, char4);
  bytes = __builtin_convertvector(x, char4); // expected-error {{first argument to __builtin_convertvector must be a vector}}
  // expected-error@+1 {{second argument to __builtin_convertvector must be of vector type}}
  bits = __builtin_convertvector(three, int);
}
