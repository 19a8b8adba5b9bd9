// What does not depend on a template's parameters is checked and bound where the template is defined.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

void hostOnly(); // expected-note {{candidate function not viable: call to __host__ function from __device__ function}}

template <class T> __device__ void neverUsed(T t) {
  t.whatever(T::anything);
  undeclared = 1; // expected-error {{use of undeclared identifier 'undeclared'}}
  hostOnly(); // expected-error {{no matching function for call to 'hostOnly'}}
}

template <class T> void usedTwice(T) { int *p = 1.0; }
// expected-error@-1 {{cannot initialize a variable of type 'int *' with an rvalue of type 'double'}}
template void usedTwice(int);
template void usedTwice(char);

template <class T> struct Holder : T {
  Missing member; // expected-error {{unknown type name 'Missing'}}
  int get() { return this->inherited + notInherited; } // expected-error {{use of undeclared identifier 'notInherited'}}
};

constexpr int pick(long) { return 1; }
template <class T> constexpr int picked(T t) { return pick(t) + pick(0); }
constexpr int pick(int) { return 10; }
static_assert(picked(0) == 2, "");
