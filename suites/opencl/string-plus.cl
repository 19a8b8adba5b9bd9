// + does not append to a string.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

void append(constant char *text, char c, int n) {
  // expected-warning@+2 {{adding '__private int' to a string does not append to the string}}
  // expected-note@+1 {{use array indexing to silence this warning}}
  text = "abc" + n;
  // expected-warning@+2 {{adding 'int' to a string does not append to the string}}
  // expected-note@+1 {{use array indexing to silence this warning}}
  text = 1 + "abc";
  // expected-warning@+3 {{adding 'int' to a string does not append to the string}}
  // expected-note@+2 2 {{use array indexing to silence this warning}}
  // expected-warning@+1 {{adding 'char' to a string pointer does not append to the string}}
  text = "abc" + 'd';
  // expected-warning@+2 {{adding 'char' to a string pointer does not append to the string}}
  // expected-note@+1 {{use array indexing to silence this warning}}
  text = text + 'd';
  // expected-warning@+2 {{adding 'char' to a string pointer does not append to the string}}
  // expected-note@+1 {{use array indexing to silence this warning}}
  text = 'd' + text;
  text += 'd';

  text = text + c;
  text = text - 'd';
  text = &"abc"[n];
}
