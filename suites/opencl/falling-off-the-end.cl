// A function with a result should return one on every path that can be taken.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

int never(void) {
} // expected-warning {{non-void function does not return a value}}
int sometimes(int n) {
  if (n > 0) return 1;
} // expected-warning {{non-void function does not return a value in all control paths}}
int after_loop(int n) {
  while (1) { if (n++ > 8) break; }
} // expected-warning {{non-void function does not return a value}}
int endless(int n) {
  for (;;) { if (n++ > 8) return n; }
}
int traps(int n) {
  if (n) return 1;
  __builtin_unreachable();
}
