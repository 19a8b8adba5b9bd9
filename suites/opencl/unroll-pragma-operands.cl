// #pragma unroll stands before a loop, with a count that is not negative.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

void clear(global int *out, int n) {
#pragma unroll 2 * 4
  while (n) out[--n] = 0;
// expected-error@+1 {{invalid value '-4'; must be positive}}
#pragma unroll -4
  while (n) out[--n] = 0;
// expected-error@+1 {{invalid argument of type 'float'; expected an integer type}}
#pragma unroll 2.5f
  while (n) out[--n] = 0;
#pragma nounroll
  out[0] = 0; // expected-error {{expected a for, while, or do-while loop to follow '#pragma nounroll'}}
}
