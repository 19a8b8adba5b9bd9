// Variable and alias templates, with values and templates as arguments.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

template <class T> constexpr int bits = sizeof(T) * 8;
template <class T> constexpr int bits<T *> = -1;
template <> constexpr int bits<bool> = 1;
static_assert(bits<short> == 16 && bits<short *> == -1 && bits<bool> == 1, "");

template <class T, int N> struct Array { T items[N]; };
// expected-note@-1 {{template is declared here}}
// expected-note@-2 {{template parameter is declared here}}
template <class T> using Quad = Array<T, 4>;
template <template <class> class Container> struct OfChars { Container<char> items; };
static_assert(sizeof(OfChars<Quad>) == 4, "");

constexpr int square(int n) { return n * n; }
template <int (*F)(int), auto Seed> constexpr int applied = F(Seed);
static_assert(applied<square, 'a' - 'X'> == 81, "");

int runtime; // expected-note {{declared here}}
Array<int, runtime> notConstant;
// expected-error@-1 {{non-type template argument is not a constant expression}}
// expected-note@-2 {{read of non-const variable 'runtime' is not allowed in a constant expression}}
Array<int> tooFew; // expected-error {{too few template arguments for class template 'Array'}}
Array<4, 4> notAType; // expected-error {{template argument for template type parameter must be a type}}
