// A lambda with auto parameters is a template, and one that captures nothing is also a function.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -std=c++17 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -std=c++17 -fsyntax-only -verify %s
// expected-no-diagnostics

constexpr auto twice = [](auto x) { return x + x; };
static_assert(twice(2) == 4 && twice(0.25) == 0.5);

constexpr int offsetSum(int offset) {
  auto sum = [=](auto... n) { return (offset + ... + n); };
  return sum(1, 2, 3);
}
static_assert(offsetSum(10) == 16);

template <class F> constexpr int apply(F f) { return f(f, 4); }
static_assert(apply([](auto self, int n) -> int { return n ? n * self(self, n - 1) : 1; }) == 24);

constexpr int (*negate)(int) = [](int n) { return -n; };
static_assert(negate(3) == -3);
long (*doubled)(long) = twice;
