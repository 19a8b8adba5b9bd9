// Work-items share a local variable, so none of them initialises it.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

kernel void tally(void) {
  local int total = 0; // expected-error {{'__local' variable cannot have an initializer}}
  local int bins[4];
  local int *first = bins;
}
