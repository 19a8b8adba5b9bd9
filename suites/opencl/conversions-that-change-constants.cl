// An implicit conversion that changes a constant draws a warning.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

struct Flags { int sign : 1; unsigned level : 3; }; // expected-error 2 {{bit-fields are not supported in OpenCL}}
void take(char c);

void change(struct Flags f, int n) {
  char c = 300; // expected-warning {{implicit conversion from 'int' to 'char' changes value from 300 to 44}}
  c = 200; // expected-warning {{implicit conversion from 'int' to 'char' changes value from 200 to -56}}
  c = 0xff;
  unsigned char u = -1;
  u = 256; // expected-warning {{implicit conversion from 'int' to 'unsigned char' changes value from 256 to 0}}
  short s = n ? 70000 : 1; // expected-warning {{implicit conversion from 'int' to 'short' changes value from 70000 to 4464}}
  n = 2.0f;
  n = 2.5f; // expected-warning {{implicit conversion from 'float' to 'int' changes value from 2.5 to 2}}
  n = -0.25; // expected-warning {{implicit conversion from 'double' to 'int' changes value from -0.25 to 0}}
  n = 1e20f; // expected-warning {{implicit conversion of out of range value from 'float' to 'int' is undefined}}
  float x = 16777217; // expected-warning {{implicit conversion from 'int' to 'float' changes value from 16777217 to 16777216}}
  take(1000); // expected-warning {{implicit conversion from 'int' to 'char' changes value from 1000 to -24}}
  f.level = 7;
  f.level = 9;
  f.sign = 1;
  n = 2147483647 + 1; // expected-warning {{overflow in expression; result is -2'147'483'648 with type 'int'}}
  n = n / 0; // expected-warning {{division by zero is undefined}}
  n %= 1 - 1; // expected-warning {{remainder by zero is undefined}}
}
