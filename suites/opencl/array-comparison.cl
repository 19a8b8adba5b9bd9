// Two arrays never have one address.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

struct rows { int a[2], b[2]; };

void compare(global int *out, struct rows r, int *p) {
  int a[2], b[2];
  out[0] = a == b; // expected-warning {{array comparison always evaluates to false}}
  out[1] = a != b; // expected-warning {{array comparison always evaluates to true}}
  out[2] = a < b; // expected-warning {{array comparison always evaluates to a constant}}
  out[3] = r.a == r.b;
  out[4] = a == p;
}
