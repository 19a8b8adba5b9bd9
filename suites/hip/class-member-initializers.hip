// A constructor initialises every base and member, by what is written or else by default.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

struct Id { constexpr Id(int n) : n(n) {} int n; }; // expected-note {{'Id' declared here}}

struct Node : Id {
  constexpr Node(int n) : Id(n), twice(2 * n) {}
  constexpr Node() : Node(21) {}
  int twice, next = twice + 1;
};
static_assert(Node().n == 21 && Node().next == 43, "");

struct Careless : Id {
  Careless() : Id(1), missing(2) {}
  // expected-error@-1 {{member initializer 'missing' does not name a non-static data member or base class}}
  Careless(int) {}
  // expected-error@-1 {{constructor for 'Careless' must explicitly initialize the base class 'Id' which does not have a default constructor}}
  Careless(char) : Id(1), count(1), count(2) {}
  // expected-error@-1 {{multiple initializations given for non-static member 'count'}}
  // expected-note@-2 {{previous initialization is here}}
  int count;
};

struct Unset {
  Unset() {}
  // expected-error@-1 {{constructor for 'Unset' must explicitly initialize the reference member 'target'}}
  // expected-error@-2 {{constructor for 'Unset' must explicitly initialize the const member 'fixed'}}
  int &target; // expected-note {{declared here}}
  const int fixed; // expected-note {{declared here}}
};
