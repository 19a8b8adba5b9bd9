// Comparisons whose operands decide them, or were not meant to meet.
//
// RUN: %clang_cc1 -triple spir64 -Wsign-compare -fsyntax-only -verify %s

enum Shape { Round };
enum Colour { Red };

int compare(int n, unsigned u, unsigned char small, bool flag, enum Shape s, enum Colour c, constant char *name) {
  // expected-warning@+1 {{comparison of integers of different signs: '__private int' and '__private unsigned int'}}
  int sum = n < u;
  sum += (n & 7) < u;
  sum += n == small;
  sum += n >= n; // expected-warning {{self-comparison always evaluates to true}}
  sum += (n > 0) == 2; // expected-warning {{result of comparison of constant 2 with boolean expression is always false}}
  sum += s == c; // expected-warning {{comparison of different enumeration types ('enum Shape' and 'enum Colour')}}
  // expected-warning@+1 {{result of comparison against a string literal is unspecified (use an explicit string comparison function instead)}}
  sum += name == "name";
  // expected-warning@+1 {{implicit conversion from enumeration type 'enum Colour' to different enumeration type 'enum Shape'}}
  s = c;
  return sum;
}
