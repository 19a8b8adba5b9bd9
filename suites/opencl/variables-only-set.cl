// -Wall points out a variable that is written and never read.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -Wall -fsyntax-only -verify %s

kernel void count(global int *out) {
  int written = 0; // expected-warning {{variable 'written' set but not used}}
  int read = 0;
  written += 2;
  read += 2;
  *out = read;
}
