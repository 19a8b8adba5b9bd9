// What a reference can be bound to.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

struct Bits { int low : 4; }; // expected-note {{bit-field is declared here}}
struct Base {};
struct Derived : Base {};

void test(int n, const int frozen, Bits bits, Derived derived) {
  const int &temporary = 1;
  const long &converted = n;
  Base &base = derived;
  int &&moved = n + 1;

  int &toLiteral = 1; // expected-error {{non-const lvalue reference to type 'int' cannot bind to a temporary of type 'int'}}
  int &toConst = frozen; // expected-error {{binding reference of type 'int' to value of type 'const int' drops 'const' qualifier}}
  long &toOther = n; // expected-error {{non-const lvalue reference to type 'long' cannot bind to a value of unrelated type 'int'}}
  int &&toVariable = n; // expected-error {{rvalue reference to type 'int' cannot bind to lvalue of type 'int'}}
  int &toBits = bits.low; // expected-error {{non-const reference cannot bind to bit-field 'low'}}
  Derived &toBase = base;
  // expected-error@-1 {{non-const lvalue reference to type 'Derived' cannot bind to a value of unrelated type 'Base'}}
}
