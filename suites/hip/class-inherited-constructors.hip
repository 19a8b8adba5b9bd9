// A using-declaration takes on a base's constructors, each with its side.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

struct Span {
  __device__ Span(int *first, int count);
  // expected-note@-1 {{candidate inherited constructor not viable: requires 2 arguments, but 1 was provided}}
  template <class T> __device__ Span(T *first, T *last);
  // expected-note@-1 {{candidate inherited constructor not viable: requires 2 arguments, but 1 was provided}}
  __host__ Span(const char *path);
  // expected-note@-1 {{candidate inherited constructor not viable: call to __host__ function from __device__ function}}
};
struct Row : Span {
// expected-note@-1 {{candidate constructor (the implicit copy constructor) not viable: no known conversion from 'const char[5]' to 'const Row' for 1st argument}}
// expected-note@-2 {{candidate constructor (the implicit move constructor) not viable: no known conversion from 'const char[5]' to 'Row' for 1st argument}}
// expected-note@-3 {{candidate constructor (the implicit default constructor) not viable: requires 0 arguments, but 1 was provided}}
  using Span::Span; // expected-note 2 {{constructor from base class 'Span' inherited here}}
  int stride = 1;
};

__device__ void device(int *data) {
  Row counted(data, 4);
  Row bounded(data, data + 4);
  Row loaded("file"); // expected-error {{no matching constructor for initialization of 'Row'}}
}
void host() { Row loaded("file"); }
