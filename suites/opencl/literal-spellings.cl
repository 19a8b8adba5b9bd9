// Malformed numbers, and those that no type can hold.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

void numbers(long n, double x) {
  n = 0x7fUL + 017 + 0b11 + 'a' + 4294967296;
  x = 1e3 + .5f + 0x1.8p1;
  n = 089; // expected-error {{invalid digit '8' in octal constant}}
  n = 0b12; // expected-error {{invalid digit '2' in binary constant}}
  n = 12ux; // expected-error {{invalid suffix 'ux' on integer constant}}
  n = 1lul; // expected-error {{invalid suffix 'lul' on integer constant}}
  x = 1e; // expected-error {{exponent has no digits}}
  x = 1.0ff; // expected-error {{invalid suffix 'ff' on floating constant}}
  x = 0x1.8; // expected-error {{hexadecimal floating constant requires an exponent}}
  x = 1e50f; // expected-warning {{magnitude of floating-point constant too large for type 'float'; maximum is 3.40282347E+38}}
  x = 1e-50f; // expected-warning {{magnitude of floating-point constant too small for type 'float'; minimum is 1.40129846E-45}}
  // expected-warning@+1 {{magnitude of floating-point constant too large for type 'double'; maximum is 1.7976931348623157E+308}}
  x = 1e400;
}
