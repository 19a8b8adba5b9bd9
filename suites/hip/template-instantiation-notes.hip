// An error in a template tells how each instantiation was reached.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

template <class T> struct Traits { typename T::Value value; };
// expected-error@-1 {{type 'float' cannot be used prior to '::' because it has no members}}
template <class T> __device__ void clear(T target) { *target = 0; }
// expected-error@-1 {{indirection requires pointer operand ('int' invalid)}}
template <class T> __global__ void kernel(T target) { clear(target); }
// expected-note@-1 {{in instantiation of function template specialization 'clear<int>' requested here}}
template <class T> struct Undefined; // expected-note {{template is declared here}}

void host() {
  kernel<<<1, 1>>>(1); // expected-note {{in instantiation of function template specialization 'kernel<int>' requested here}}
  Traits<float> traits; // expected-note {{in instantiation of template class 'Traits<float>' requested here}}
  Undefined<int> undefined; // expected-error {{implicit instantiation of undefined template 'Undefined<int>'}}
}
