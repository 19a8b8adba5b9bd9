// A statement that computes a value and drops it draws a warning.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

int effect(void);
int pure(void) __attribute__((const));
int wanted(void) __attribute__((warn_unused_result));
#define QUIET(x) ((x) + 1)

void drop(int n, volatile global int *device, global int *p) {
  effect();
  (void)n;
  *device;
  n && effect();
  QUIET(n);
  n; // expected-warning {{expression result unused}}
  p[1]; // expected-warning {{expression result unused}}
  -n; // expected-warning {{expression result unused}}
  (float)n; // expected-warning {{expression result unused}}
  // expected-warning@+2 {{equality comparison result unused}}
  // expected-note@+1 {{use '=' to turn this equality comparison into an assignment}}
  n == 1;
  n < 1; // expected-warning {{relational comparison result unused}}
  pure(); // expected-warning {{ignoring return value of function declared with const attribute}}
  wanted(); // expected-warning {{ignoring return value of function declared with 'warn_unused_result' attribute}}
  n = (n, 2); // expected-warning {{left operand of comma operator has no effect}}
  n ? n : 0; // expected-warning {{expression result unused}}
  for (n; n; n + 1) {} // expected-warning 2 {{expression result unused}}
}

void measures(const char *text) {
  __builtin_strlen(text);
}
