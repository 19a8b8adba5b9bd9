// -Wall and -Wextra point out what is declared and never named.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -Wall -Wextra -fsyntax-only -verify %s

static int forgotten(void) { return 0; } // expected-warning {{unused function 'forgotten'}}
kernel void copy(global int *out, int spare) { // expected-warning {{unused parameter 'spare'}}
  int idle; // expected-warning {{unused variable 'idle'}}
  __attribute__((unused)) int excused;
  int measured;
unvisited: // expected-warning {{unused label 'unvisited'}}
  out[0] = sizeof measured;
}
