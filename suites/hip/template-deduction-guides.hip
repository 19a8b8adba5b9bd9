// A class template's arguments follow from its constructors and its deduction guides, on either side.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -std=c++17 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -std=c++17 -fsyntax-only -verify %s
// expected-no-diagnostics

#include "Inputs/gpu.h"

#define IS(e, ...) static_assert(__is_same(decltype(e), __VA_ARGS__))

template <class T, int N = 1> struct Span {
  __host__ __device__ Span(T *first);
  __host__ __device__ Span(T (&all)[N], bool);
  __host__ __device__ Span(const Span &);
  template <class Count> __host__ __device__ Span(T *first, Count, Count);
};
template <class T> struct Box { T value; };
template <class T> Box(T) -> Box<T>;
Box(const char *) -> Box<const void *>;

__host__ __device__ void test(float (&samples)[4]) {
  Span single(samples);
  const Span whole{samples, true};
  Span copy = whole;
  IS(single, Span<float>);
  IS(whole, const Span<float, 4>);
  IS(copy, Span<float, 4>);
  IS(Span(samples, 1, 2), Span<float>);
  IS(Box{1.5}, Box<double>);
  IS(Box{"text"}, Box<const void *>);
}
