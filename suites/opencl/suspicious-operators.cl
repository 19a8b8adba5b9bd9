// Valid expressions that seldom mean what they say.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

int suspect(int a, int b, unsigned char c) {
  int list[4]; // expected-note 2 {{array 'list' declared here}}
  // expected-warning@+3 {{using the result of an assignment as a condition without parentheses}}
  // expected-note@+2 {{place parentheses around the assignment to silence this warning}}
  // expected-note@+1 {{use '==' to turn this assignment into an equality comparison}}
  if (a = b) {}
  if ((a = b)) {}
  // expected-warning@+3 {{equality comparison with extraneous parentheses}}
  // expected-note@+2 {{remove extraneous parentheses around the comparison to silence this warning}}
  // expected-note@+1 {{use '=' to turn this equality comparison into an assignment}}
  if ((a == b)) {}
  if (list) {} // expected-warning {{address of array 'list' will always evaluate to 'true'}}
  if (&a == 0) {} // expected-warning {{comparison of address of 'a' equal to a null pointer is always false}}
  // expected-warning@+3 {{logical not is only applied to the left hand side of this comparison}}
  // expected-note@+2 {{add parentheses after the '!' to evaluate the comparison first}}
  // expected-note@+1 {{add parentheses around left hand side expression to silence this warning}}
  if (!a == b) {}
  // expected-warning@+3 {{& has lower precedence than ==; == will be evaluated first}}
  // expected-note@+2 {{place parentheses around the '==' expression to silence this warning}}
  // expected-note@+1 {{place parentheses around the & expression to evaluate it first}}
  a = a & b == 1;
  // expected-warning@+2 {{operator '<<' has lower precedence than '+'; '+' will be evaluated first}}
  // expected-note@+1 {{place parentheses around the '+' expression to silence this warning}}
  a = a << b + 1;
  a = a < b < c; // expected-error {{chained comparison 'X < Y < Z' does not behave the same as a mathematical expression}}
  // expected-warning@+3 {{use of logical '&&' with constant operand}}
  // expected-note@+2 {{use '&' for a bitwise operation}}
  // expected-note@+1 {{remove constant to silence this warning}}
  a = a && 4;
  // expected-warning@+1 {{result of comparison of constant 256 with expression of type '__private unsigned char' is always false}}
  a = c == 256;
  // expected-warning@+2 {{array index 4 is past the end of the array (that has type '__private int[4]')}}
  // expected-warning@+1 {{array index -1 is before the beginning of the array}}
  a = list[4] + list[-1];
  a =+ b; // expected-warning {{use of unary operator that may be intended as compound assignment (+=)}}
  // expected-warning@+3 {{operator '?:' has lower precedence than '+'; '+' will be evaluated first}}
  // expected-note@+2 {{place parentheses around the '+' expression to silence this warning}}
  // expected-note@+1 {{place parentheses around the '?:' expression to evaluate it first}}
  a = a + (b > 0) ? 1 : 2;
  a = a == a; // expected-warning {{self-comparison always evaluates to true}}
  // expected-warning@+2 {{indirection of non-volatile null pointer will be deleted, not trap}}
  // expected-note@+1 {{consider using __builtin_trap() or qualifying pointer with 'volatile'}}
  return *(private int *)0;
}
