// A member function that is not overloaded is called directly, and a misfit is reported as such.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify=expected,host %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify=expected,dev %s

#include "Inputs/gpu.h"

struct Counter {
  void add(int amount);
  // expected-note@-1 2 {{'add' declared here}}
  // expected-note@-2 {{passing argument to parameter 'amount' here}}
  __device__ void bump(); // host-note {{'bump' declared here}}
  static void reset();
  void set(int);
  // expected-note@-1 {{candidate function not viable: 'this' argument has type 'const Counter', but method is not marked const}}
  void set(float);
  // expected-note@-1 {{candidate function not viable: 'this' argument has type 'const Counter', but method is not marked const}}
};

void test(Counter counter, const Counter frozen) {
  counter.add(); // expected-error {{too few arguments to function call, single argument 'amount' was not specified}}
  counter.add("one"); // expected-error {{cannot initialize a parameter of type 'int' with an lvalue of type 'const char[4]'}}
  frozen.add(1);
  // expected-error@-1 {{'this' argument to member function 'add' has type 'const Counter', but function is not marked const}}
  frozen.set(1); // expected-error {{no matching member function for call to 'set'}}
  frozen.reset();
  Counter::add(1); // expected-error {{call to non-static member function without an object argument}}
}

void wrongSide(Counter counter) { counter.bump(); }
// host-error@-1 {{reference to __device__ function 'bump' in __host__ function}}
