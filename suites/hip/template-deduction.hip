// Deduction sees through pointers, references, arrays, functions and bases.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s
// expected-no-diagnostics

template <class T> struct Is {};
#define DEDUCES(call, ...) static_assert(__is_same(decltype(call), Is<__VA_ARGS__>), "")

template <class T> Is<T> value(T);
template <class T> Is<T> pointee(const T *);
template <class T> Is<T> forwarded(T &&);
template <class T, int N> Is<T[N]> array(T (&)[N]);
template <class R, class A> Is<R(A)> function(R (*)(A));
template <class T> struct Box {};
template <class T> Is<T> boxed(const Box<T> &);
template <template <class> class C, class T> Is<C<int>> rebound(C<T>);
struct Crate : Box<char> {};

extern const int constant;
extern float samples[4];
long widen(short);

DEDUCES(value(constant), int);
DEDUCES(value(samples), float *);
DEDUCES(value<long>(1), long);
DEDUCES(pointee(&constant), int);
DEDUCES(forwarded(constant), const int &);
DEDUCES(forwarded(1), int);
DEDUCES(array(samples), float[4]);
DEDUCES(function(widen), long(short));
DEDUCES(boxed(Crate()), char);
DEDUCES(rebound(Box<bool>()), Box<int>);
