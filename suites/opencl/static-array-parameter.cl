// A parameter declared [static n] needs at least n elements.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

void sum(int values[static 4]); // expected-note 3 {{callee declares array parameter as static here}}
void any(int values[4]);

void call(int *p) {
  int few[3], enough[4];
  char bytes[8];
  sum(few); // expected-warning {{array argument is too small; contains 3 elements, callee requires at least 4}}
  sum(0); // expected-warning {{null passed to a callee that requires a non-null argument}}
  sum((int *)bytes); // expected-warning {{array argument is too small; is of size 8, callee requires at least 16}}
  sum(enough);
  sum(p);
  any(few);
}
