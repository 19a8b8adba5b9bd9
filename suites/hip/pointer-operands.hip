// C++ makes errors of what C only warns about.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s

enum class Colour { Red };
enum Plain { One };

bool compare(int *p, const int *q, float *x, void *any, Colour c, Plain plain, bool flag) {
  flag = p == q || any == x || p != nullptr || c == Colour::Red;
  flag = p == x; // expected-error {{comparison of distinct pointer types ('int *' and 'float *')}}
  flag = p == 1; // expected-error {{comparison between pointer and integer ('int *' and 'int')}}
  flag = p < 0; // expected-error {{ordered comparison between pointer and zero ('int *' and 'int')}}
  // expected-error@+2 {{invalid operands to binary expression ('Colour' and 'int')}}
  // expected-note@+1 {{no implicit conversion for scoped enum; consider casting to underlying type}}
  flag = c == 0;
  any = flag ? p : x; // expected-error {{incompatible operand types ('int *' and 'float *')}}
  any = any + 1; // expected-error {{arithmetic on a pointer to void}}
  plain++; // expected-error {{cannot increment expression of enum type 'Plain'}}
  flag--; // expected-error {{cannot decrement expression of type bool}}
  return !c; // expected-error {{invalid argument type 'Colour' to unary expression}}
}
