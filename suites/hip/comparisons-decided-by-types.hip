// A comparison with a constant that the other operand's type does not have.
//
// RUN: %clang_cc1 -x hip -fsyntax-only -verify %s

enum Side { Left, Right, Both };
enum Signed { Minus = -2, Plus = 1 };
enum Wide : int { Any };

void compare(bool *out, Side side, Signed sign, Wide wide, float f, int *p, int i) {
  out[0] = side == 4; // expected-warning {{result of comparison of constant 4 with expression of type 'Side' is always false}}
  out[1] = sign < 2; // expected-warning {{result of comparison of constant 2 with expression of type 'Signed' is always true}}
  // expected-warning@+1 {{floating-point comparison is always false; constant cannot be represented exactly in type 'float'}}
  out[2] = f == 0.1;
  out[3] = p[i] != p[i]; // expected-warning {{self-comparison always evaluates to false}}

  out[4] = side == 3;
  out[5] = sign == -2;
  out[6] = wide == 4;
  out[7] = f == 0.5;
  out[8] = f < 0.1;
}
