// A shift or a choice between constants, where a truth value is wanted.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

void test(global int *out, int i) {
  bool b = i << 2;
  b = 1 << 2; // expected-warning {{converting the result of '<<' to a boolean always evaluates to true}}
  // expected-warning@+1 {{converting the result of '?:' with integer constants to a boolean always evaluates to 'true'}}
  b = i ? 2 : 3;
  if (i << 1) {}
  if (1 << 1) {} // expected-warning {{converting the result of '<<' to a boolean always evaluates to true}}
  // expected-warning@+1 {{converting the result of '?:' with integer constants to a boolean always evaluates to 'true'}}
  if (i ? 2 : 3) {}
  out[0] = !(1 << 1); // expected-warning {{converting the result of '<<' to a boolean always evaluates to true}}
  // expected-warning@+4 {{use of logical '&&' with constant operand}}
  // expected-note@+3 {{use '&' for a bitwise operation}}
  // expected-note@+2 {{remove constant to silence this warning}}
  // expected-warning@+1 {{converting the result of '<<' to a boolean always evaluates to true}}
  out[1] = i && (1 << 1);
  out[2] = (1 << 1) ? i : 0; // expected-warning {{converting the result of '<<' to a boolean always evaluates to true}}
}
