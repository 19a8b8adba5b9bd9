// -Wconversion follows the range of an expression, not only its type.
//
// RUN: %clang_cc1 -triple spir64 -Wconversion -fsyntax-only -verify %s

void narrow(int n, unsigned u, long l, char c, float x, double d) {
  c = n; // expected-warning {{implicit conversion loses integer precision: 'int' to 'char'}}
  c = n & 0x3f;
  c = c + 1;
  c = n > 0;
  c = u >> 25;
  c = n % 100;
  n = l; // expected-warning {{implicit conversion loses integer precision: 'long' to 'int'}}
  u = n; // expected-warning {{implicit conversion changes signedness: 'int' to 'unsigned int'}}
  n = u; // expected-warning {{implicit conversion changes signedness: 'unsigned int' to 'int'}}
  u = -1; // expected-warning {{implicit conversion changes signedness: 'int' to 'unsigned int'}}
  x = d; // expected-warning {{implicit conversion loses floating-point precision: 'double' to 'float'}}
  x = 0.5;
  x = n; // expected-warning {{implicit conversion from 'int' to 'float' may lose precision}}
  x = c;
  n = x; // expected-warning {{implicit conversion turns floating-point number into integer: 'float' to 'int'}}
  l = n + u; // expected-warning {{implicit conversion changes signedness: 'int' to 'unsigned int'}}
}
