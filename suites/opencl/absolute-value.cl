// An absolute value builtin that does not suit its argument.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

void misuse(global float *out, unsigned u, long l, float f, double d, int i) {
  // expected-warning@+2 {{taking the absolute value of unsigned type '__private unsigned int' has no effect}}
  // expected-note@+1 {{remove the call to '__builtin_abs' since unsigned values cannot be negative}}
  out[0] = __builtin_abs(u);
  // expected-warning@+2 {{absolute value function '__builtin_abs' given an argument of type '__private long' but has parameter of type 'int' which may cause truncation of value}}
  // expected-note@+1 {{use function '__builtin_labs' instead}}
  out[1] = __builtin_abs(l);
  // expected-warning@+2 {{using integer absolute value function '__builtin_abs' when argument is of floating point type}}
  // expected-note@+1 {{use function '__builtin_fabsf' instead}}
  out[2] = __builtin_abs(f);
  // expected-warning@+2 {{absolute value function '__builtin_fabsf' given an argument of type '__private double' but has parameter of type 'float' which may cause truncation of value}}
  // expected-note@+1 {{use function '__builtin_fabs' instead}}
  out[3] = __builtin_fabsf(d);
  // expected-warning@+2 {{using floating point absolute value function '__builtin_fabs' when argument is of integer type}}
  // expected-note@+1 {{use function '__builtin_abs' instead}}
  out[4] = __builtin_fabs(i);
  // expected-warning@+2 {{using floating point absolute value function '__builtin_fabsf' when argument is of integer type}}
  // expected-note@+1 {{use function '__builtin_labs' instead}}
  out[5] = __builtin_fabsf(l);
  out[6] = __builtin_labs(i) + __builtin_fabs(f);
}
