// The most specialised template or partial specialisation wins.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

template <class T> constexpr int rank(T) { return 0; }
template <class T> constexpr int rank(T *) { return 1; }
template <class T> constexpr int rank(const T *) { return 2; }
constexpr int rank(const char *) { return 3; }
static_assert(rank(1) == 0 && rank((int *)0) == 1 && rank((const int *)0) == 2 && rank("") == 3, "");

template <class A, class B> struct Pair { static const int kind = 0; };
template <class A> struct Pair<A, A> { static const int kind = 1; };
// expected-note@-1 {{partial specialization matches [with A = int *]}}
template <class A, class B> struct Pair<A *, B> { static const int kind = 2; };
// expected-note@-1 {{partial specialization matches [with A = int, B = int *]}}
template <> struct Pair<void, void> { static const int kind = 3; };
static_assert(Pair<int, char>::kind == 0 && Pair<int, int>::kind == 1, "");
static_assert(Pair<int *, char>::kind == 2 && Pair<void, void>::kind == 3, "");

Pair<int *, int *> tie; // expected-error {{ambiguous partial specializations of 'Pair<int *, int *>'}}
