// A function can be called and nothing else.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

int twice(int n);
void sink(void *p);

void plain(void) {
  twice(1);
  (twice)(1); // expected-error {{taking address of function is not allowed}}
  sink(twice); // expected-error {{taking address of function is not allowed}}
  sink(&twice); // expected-error {{taking address of function is not allowed}}
  sink((void *)twice); // expected-error {{taking address of function is not allowed}}
  (*twice)(1); // expected-error {{taking address of function is not allowed}}
  twice; // expected-error {{taking address of function is not allowed}}
  if (twice) {} // expected-error {{taking address of function is not allowed}}
  int n = sizeof(twice); // expected-error {{taking address of function is not allowed}}
}
