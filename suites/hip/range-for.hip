// A range-based for runs over arrays, and over whatever has begin and end.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

struct Count {
  struct Iterator {
    int n;
    constexpr int operator*() const { return n; }
    constexpr void operator++() { ++n; }
    constexpr bool operator!=(Iterator other) const { return n != other.n; }
  };
  int limit;
  constexpr Iterator begin() const { return {0}; }
  constexpr Iterator end() const { return {limit}; }
};

constexpr int total() {
  int weights[] = {1, 2, 3}, sum = 0;
  for (int &w : weights)
    w *= 10;
  for (auto w : weights)
    for (int i : Count{3})
      sum += w + i;
  return sum;
}
static_assert(total() == 189, "");

void test(int n) {
  for (int i : n) {} // expected-error {{invalid range expression of type 'int'; no viable 'begin' function available}}
}
