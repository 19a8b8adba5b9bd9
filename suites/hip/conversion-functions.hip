// Conversion functions and converting constructors apply once, and explicit ones only on request.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

struct Meters {
  constexpr Meters(int n) : n(n) {}
  constexpr operator int() const { return n; }
  int n;
};
struct Flag { constexpr explicit operator bool() const { return true; } };
// expected-note@-1 {{explicit conversion function is not a candidate}}
struct Size { explicit Size(int); };
// expected-note@-1 {{candidate constructor (the implicit copy constructor) not viable: no known conversion from 'int' to 'const Size &' for 1st argument}}
// expected-note@-2 {{candidate constructor (the implicit move constructor) not viable: no known conversion from 'int' to 'Size &&' for 1st argument}}
// expected-note@-3 {{explicit constructor is not a candidate}}
struct Either { operator int(); operator float(); };
struct Any { template <class T> constexpr operator T() const { return T(7); } };

constexpr Meters m = 3;
static_assert(m + 1 == 4 && m * m == 9 && -m == -3, "");
static_assert(Flag() && !!Flag(), "");
constexpr long fromAny = Any();
static_assert(fromAny == 7, "");
int table[m];

void test(Either either) {
  bool direct(Flag{});
  bool copied = Flag(); // expected-error {{no viable conversion from 'Flag' to 'bool'}}
  Size s = 4; // expected-error {{no viable conversion from 'int' to 'Size'}}
  double d = either;
  switch (m) { case m: break; }
}
