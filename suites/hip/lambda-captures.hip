// What a lambda captures, and how.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -std=c++17 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -std=c++17 -fsyntax-only -verify %s

constexpr int test() {
  int a = 1, b = 2;
  auto byValue = [=] { return a + b; };
  auto byReference = [&] { return a + b; };
  auto mixed = [&a, twice = b * 2]() mutable { return a + ++twice; };
  auto nested = [&] { return [=] { return a; }; };
  a = 10;
  return byValue() + byReference() + mixed() + nested()();
}
static_assert(test() == 40);

struct Scale {
  int factor;
  constexpr int apply(int n) const { return [this](int m) { return m * factor; }(n) + [*this] { return factor; }(); }
};
static_assert(Scale{3}.apply(2) == 9);

int global; // expected-note {{'global' declared here}}
void errors(int n) { // expected-note {{'n' declared here}}
  const int fixed = 2;
  static_assert(sizeof([] { return fixed; }) == 1); // expected-error {{lambda expression in an unevaluated operand}}
  (void)[] { return n; };
  // expected-error@-1 {{variable 'n' cannot be implicitly captured in a lambda with no capture-default specified}}
  // expected-note@-2 {{lambda expression begins here}}
  // expected-note@-3 {{capture 'n' by value}}
  // expected-note@-4 {{capture 'n' by reference}}
  // expected-note@-5 {{default capture by value}}
  // expected-note@-6 {{default capture by reference}}
  (void)[n] { n = 1; }; // expected-error {{cannot assign to a variable captured by copy in a non-mutable lambda}}
  (void)[global] {}; // expected-error {{'global' cannot be captured because it does not have automatic storage duration}}
  (void)[this] {}; // expected-error {{'this' cannot be captured in this context}}
}
