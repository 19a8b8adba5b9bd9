// RUN: %clang_cc1 -triple spir -fsyntax-only -verify %s

// Each mistake draws one error, and what follows it is still checked.
void statements(int n) {
  int a = n + ; // expected-error {{expected expression}}
  int b = (n * 2; // expected-error {{expected ')'}} expected-note {{to match this '('}}
  n = b // expected-error {{expected ';' after expression}}
  return n; // expected-error {{void function 'statements' should not return a value}}
}

struct Pair { int first, second; } // expected-error {{expected ';' after struct}}
void after(struct Pair p) { p.third = 0; } // expected-error {{no member named 'third' in 'struct Pair'}}
