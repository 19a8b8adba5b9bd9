// A semicolon right after a condition is suspect when what follows looks like the body.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

void drain(volatile global int *pending, global int *out) {
  // expected-warning@+2 {{if statement has empty body}}
  // expected-note@+1 {{put the semicolon on a separate line to silence this warning}}
  if (*pending);
  while (*pending);
  out[0] = 0;
  // expected-warning@+2 {{for loop has empty body}}
  // expected-note@+1 {{put the semicolon on a separate line to silence this warning}}
  for (int i = 0; i < 4; i++);
    out[1] = 0;
}
