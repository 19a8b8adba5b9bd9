// An absolute value function that does not suit its argument.
//
// RUN: %clang_cc1 -x hip -triple x86_64-linux-gnu -fsyntax-only -verify %s

extern "C" {
int abs(int);
long labs(long);
float fabsf(float);
double fabs(double);
}

void misuse(double *out, unsigned u, long l, float f, double d, int i) {
  // expected-warning@+2 {{taking the absolute value of unsigned type 'unsigned int' has no effect}}
  // expected-note@+1 {{remove the call to 'abs' since unsigned values cannot be negative}}
  out[0] = abs(u);
  // expected-warning@+3 {{absolute value function 'abs' given an argument of type 'long' but has parameter of type 'int' which may cause truncation of value}}
  // expected-note@+2 {{use function 'std::abs' instead}}
  // expected-note@+1 {{include the header <cstdlib> or explicitly provide a declaration for 'std::abs'}}
  out[1] = abs(l);
  // expected-warning@+3 {{using integer absolute value function 'abs' when argument is of floating point type}}
  // expected-note@+2 {{use function 'std::abs' instead}}
  // expected-note@+1 {{include the header <cmath> or explicitly provide a declaration for 'std::abs'}}
  out[2] = abs(f);
  // expected-warning@+3 {{absolute value function 'fabsf' given an argument of type 'double' but has parameter of type 'float' which may cause truncation of value}}
  // expected-note@+2 {{use function 'std::abs' instead}}
  // expected-note@+1 {{include the header <cmath> or explicitly provide a declaration for 'std::abs'}}
  out[3] = fabsf(d);
  // expected-warning@+3 {{using floating point absolute value function 'fabs' when argument is of integer type}}
  // expected-note@+2 {{use function 'std::abs' instead}}
  // expected-note@+1 {{include the header <cstdlib> or explicitly provide a declaration for 'std::abs'}}
  out[4] = fabs(i);
  // expected-warning@+3 {{absolute value function '__builtin_abs' given an argument of type 'long' but has parameter of type 'int' which may cause truncation of value}}
  // expected-note@+2 {{use function 'std::abs' instead}}
  // expected-note@+1 {{include the header <cstdlib> or explicitly provide a declaration for 'std::abs'}}
  out[5] = __builtin_abs(l);
  // expected-warning@+3 {{absolute value function '__builtin_fabsf' given an argument of type 'double' but has parameter of type 'float' which may cause truncation of value}}
  // expected-note@+2 {{use function 'std::abs' instead}}
  // expected-note@+1 {{include the header <cmath> or explicitly provide a declaration for 'std::abs'}}
  out[6] = __builtin_fabsf(d);
}

void suited(double *out, short s, float f, int i) {
  out[0] = abs(s);
  out[1] = labs(i);
  out[2] = fabs(f);
}
