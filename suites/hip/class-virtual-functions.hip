// Overriding, and classes that stay abstract.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

struct Shape {
  __device__ virtual float area() const = 0; // expected-note {{unimplemented pure virtual method 'area' in 'Shape'}}
  __device__ virtual int sides() const final; // expected-note {{overridden virtual function is here}}
  __device__ virtual Shape *clone();
};
struct Square : Shape {
  __device__ float area() const override;
  __device__ Square *clone() override;
};
struct Blob : Shape {
  __device__ float volume() override; // expected-error {{only virtual member functions can be marked 'override'}}
  __device__ int sides() const override; // expected-error {{declaration of 'sides' overrides a 'final' function}}
};

__device__ float test() {
  Square square;
  Shape shape; // expected-error {{variable type 'Shape' is an abstract class}}
  return square.area();
}
