// The type that is wanted picks a function from an overloaded name.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

int twice(int); // expected-note {{candidate function has type mismatch at 1st parameter (expected 'double' but has 'int')}}
float twice(float); // expected-note {{candidate function has type mismatch at 1st parameter (expected 'double' but has 'float')}}
template <class T> T thrice(T);
template <class T> __global__ void fill(T *);
void take(float (*)(float));

void test() {
  int (*a)(int) = twice;
  float (&b)(float) = twice;
  long (*c)(long) = &thrice;
  auto d = thrice<char>;
  void (*kernel)(int *) = fill;
  const void *handle = (const void *)fill<float>;
  take(twice);
  take(thrice);
  double (*e)(double) = twice;
  // expected-error@-1 {{address of overloaded function 'twice' does not match required type 'double (double)'}}
  auto f = twice;
  // expected-error@-1 {{variable 'f' with type 'auto' has incompatible initializer of type '<overloaded function type>'}}
}
