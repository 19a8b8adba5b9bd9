// ^ between decimal literals looks like a power of 2 or of 10.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

#define BITS 12
#define TWO 2
#define SIZE (2 ^ 8)

void powers(global long *out, int n) {
  // expected-warning@+2 {{result of '2 ^ 8' is 10; did you mean '1 << 8' (256)?}}
  // expected-note@+1 {{replace expression with '0x2 ^ 8' to silence this warning}}
  out[0] = 2 ^ 8;
  // expected-warning@+2 {{result of '2^BITS' is 14; did you mean '1 << BITS' (4096)?}}
  // expected-note@+1 {{replace expression with '0x2 ^ BITS' to silence this warning}}
  out[1] = 2^BITS;
  // expected-warning@+2 {{result of '2 ^ 0' is 2; did you mean '1 << 0' (1)?}}
  // expected-note@+1 {{replace expression with '0x2 ^ 0' to silence this warning}}
  out[2] = 2 ^ 0;
  // expected-warning@+2 {{result of '2 ^ 31' is 29; did you mean '1LL << 31'?}}
  // expected-note@+1 {{replace expression with '0x2 ^ 31' to silence this warning}}
  out[3] = 2 ^ 31;
  // expected-warning@+2 {{result of '2 ^ 64' is 66; did you mean exponentiation?}}
  // expected-note@+1 {{replace expression with '0x2 ^ 64' to silence this warning}}
  out[4] = 2 ^ 64;
  // expected-warning@+2 {{result of '10 ^ 6' is 12; did you mean '1e6'?}}
  // expected-note@+1 {{replace expression with '0xA ^ 6' to silence this warning}}
  out[5] = 10 ^ 6;
  // expected-warning@+2 {{result of '10 ^ -3' is -9; did you mean '1e-3'?}}
  // expected-note@+1 {{replace expression with '0xA ^ -3' to silence this warning}}
  out[6] = 10 ^ -3;
  // expected-warning@+2 {{result of 'TWO ^ 4' is 6; did you mean '1 << 4' (16)?}}
  // expected-note@+1 {{replace expression with '0x2 ^ 4' to silence this warning}}
  out[7] = TWO ^ 4;
}

void bits(global long *out, int n) {
  out[0] = 0x2 ^ 8;
  out[1] = 2 ^ 010;
  out[2] = 2 ^ n;
  out[3] = 3 ^ 8;
  out[4] = 2 ^ 65;
  out[5] = 2 ^ -1;
  out[6] = TWO ^ BITS;
  out[7] = SIZE;
  out[8] = 2 ^ 8L;
  out[9] = (2) ^ 8;
}
