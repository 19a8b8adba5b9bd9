// A shift or a choice between constants, where a truth value is wanted.
//
// RUN: %clang_cc1 -x hip -fsyntax-only -verify %s

void test(bool *out, int i, unsigned u) {
  out[0] = i << 2;
  out[1] = 1 << 2; // expected-warning {{converting the result of '<<' to a boolean always evaluates to true}}
  out[2] = 0 << i; // expected-warning {{converting the result of '<<' to a boolean always evaluates to false}}
  // expected-warning@+1 {{converting the result of '?:' with integer constants to a boolean always evaluates to 'true'}}
  out[3] = i ? 2 : 3;
  if (i << 1) {}
  out[4] = !(i << 1);
  // expected-warning@+1 {{converting the result of '?:' with integer constants to a boolean always evaluates to 'true'}}
  out[5] = u && (i ? 4 : -1);
  out[6] = (i << 1) ? u : 0;

  out[7] = u << 2;
  out[8] = i ? 1 : 0;
  out[9] = i ? 0 : 2;
  out[10] = i >> 2;
}
