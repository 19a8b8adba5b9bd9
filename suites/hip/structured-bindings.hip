// A structured binding names the fields of a class or the elements of an array.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -std=c++17 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -std=c++17 -fsyntax-only -verify %s

struct Extent { int rows; const long columns; };

constexpr long area(Extent e) {
  auto [rows, columns] = e;
  static_assert(__is_same(decltype(columns), const long));
  return rows * columns;
}
static_assert(area({3, 4}) == 12);

constexpr int swapped() {
  int pairs[2][2] = {{1, 2}, {3, 4}}, sum = 0;
  for (auto &[low, high] : pairs)
    low = high, sum += low;
  return sum + pairs[0][0];
}
static_assert(swapped() == 8);

void test(Extent e) {
  auto [only] = e; // expected-error {{type 'Extent' binds to 2 elements, but only 1 name was provided}}
  auto [a, b, c] = e; // expected-error {{type 'Extent' binds to 2 elements, but 3 names were provided}}
}
