// In C++11 a constexpr member function is const, and what later standards allow in a body is an extension.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -std=c++11 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -std=c++11 -fsyntax-only -verify %s

struct Lane {
  int index; // expected-note {{member not initialized by constructor}}
  constexpr int get() { return index; }
  // expected-warning@-1 {{'constexpr' non-static member function will not be implicitly 'const' in C++14; add 'const' to avoid a change in behavior}}
  constexpr Lane() {} // expected-warning {{constexpr constructor that does not initialize all members is a C++20 extension}}
};
int read(const Lane &lane) { return lane.get(); }

constexpr int sign(int n) {
  int zero = 0; // expected-warning {{variable declaration in a constexpr function is a C++14 extension}}
  if (n < zero) // expected-warning {{use of this statement in a constexpr function is a C++14 extension}}
    return -1; // expected-note {{previous return statement is here}}
  return 1; // expected-warning {{multiple return statements in constexpr function is a C++14 extension}}
}

constexpr int spin() {
  for (;;) {} // expected-error {{statement not allowed in constexpr function}}
}

constexpr int counter() { // expected-error {{constexpr function never produces a constant expression}}
  static int count = 0;
  // expected-warning@-1 {{definition of a static variable in a constexpr function is a C++23 extension}}
  // expected-warning@-2 {{variable declaration in a constexpr function is a C++14 extension}}
  // expected-note@-3 {{control flows through the definition of a static variable}}
  return 0;
}

int runtime(); // expected-note {{declared here}}
constexpr int never() { return runtime(); }
// expected-error@-1 {{constexpr function never produces a constant expression}}
// expected-note@-2 {{non-constexpr function 'runtime' cannot be used in a constant expression}}

constexpr int silent() {} // expected-error {{no return statement in constexpr function}}

// Taking the address says that the function itself is meant, and not a call of it.
bool exists = &runtime;
