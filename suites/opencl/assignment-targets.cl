// Only a modifiable lvalue can be assigned to.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

// expected-note@+2 {{non-static data member 'most' declared const here}}
// expected-note@+1 {{data member 'most' declared const here}}
struct Limits { const int most; int now; };
constant int table[2] = {1, 2};

// expected-note@+1 {{variable 'n' declared const here}}
void assign(const int n, constant int *c, const global int *g, struct Limits a, int k) {
  int list[2];
  n = 1; // expected-error {{cannot assign to variable 'n' with const-qualified type 'const __private int'}}
  *c = 1; // expected-error {{read-only variable is not assignable}}
  table[0]++; // expected-error {{read-only variable is not assignable}}
  g[1] += 1; // expected-error {{read-only variable is not assignable}}
  a.most = 1; // expected-error {{cannot assign to non-static data member 'most' with const-qualified type 'const int'}}
  a.now = 1;
  a = a; // expected-error {{cannot assign to variable 'a' with const-qualified data member 'most'}}
  list = list; // expected-error {{array type '__private int[2]' is not assignable}}
  k + 1 = 2; // expected-error {{expression is not assignable}}
  (char)k = 2; // expected-error {{assignment to cast is illegal, lvalue casts are not supported}}
  "text"[0] = 'T'; // expected-error {{read-only variable is not assignable}}
}
