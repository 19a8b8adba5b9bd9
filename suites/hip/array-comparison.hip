// Comparing arrays compares their addresses.
//
// RUN: %clang_cc1 -x hip -std=c++17 -fsyntax-only -verify=expected,old %s
// RUN: %clang_cc1 -x hip -std=c++20 -fsyntax-only -verify=expected,new %s

struct Rows { int a[2], b[2]; };

void compare(bool *out, Rows r, int *p) {
  int a[2], b[2];
  // old-warning@+3 {{comparison between two arrays compare their addresses and will be deprecated in c++20; to compare array addresses, use unary '+' to decay operands to pointers}}
  // expected-warning@+2 {{array comparison always evaluates to false}}
  // new-warning@+1 {{comparison between two arrays is deprecated; to compare array addresses, use unary '+' to decay operands to pointers}}
  out[0] = a == b;
  // old-warning@+3 {{comparison between two arrays compare their addresses and will be deprecated in c++20; to compare array addresses, use unary '+' to decay operands to pointers}}
  // expected-warning@+2 {{array comparison always evaluates to true}}
  // new-warning@+1 {{comparison between two arrays is deprecated; to compare array addresses, use unary '+' to decay operands to pointers}}
  out[1] = a != b;
  // old-warning@+3 {{comparison between two arrays compare their addresses and will be deprecated in c++20; to compare array addresses, use unary '+' to decay operands to pointers}}
  // expected-warning@+2 {{array comparison always evaluates to a constant}}
  // new-warning@+1 {{comparison between two arrays is deprecated; to compare array addresses, use unary '+' to decay operands to pointers}}
  out[2] = a < b;
  // old-warning@+2 {{comparison between two arrays compare their addresses and will be deprecated in c++20; to compare array addresses, use unary '+' to decay operands to pointers}}
  // new-warning@+1 {{comparison between two arrays is deprecated; to compare array addresses, use unary '+' to decay operands to pointers}}
  out[3] = r.a == r.b;
  // old-warning@+3 {{comparison between two arrays compare their addresses and will be deprecated in c++20; to compare array addresses, use unary '+' to decay operands to pointers}}
  // expected-warning@+2 {{self-comparison always evaluates to true}}
  // new-warning@+1 {{comparison between two arrays is deprecated; to compare array addresses, use unary '+' to decay operands to pointers}}
  out[4] = a == a;
  out[5] = a == p;
  out[6] = +a == +b;
}
