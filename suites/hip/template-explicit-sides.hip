// An explicit specialisation or instantiation names the template of its own side.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

template <class T> __host__ T scale(T t) { return t; }
// expected-note@-1 {{candidate template ignored: target attributes do not match}}
template <class T> __device__ T scale(T t) { return t + t; }
// expected-note@-1 {{candidate template ignored: target attributes do not match}}
template <class T> __global__ void kernel(T) {} // expected-note {{candidate template ignored: target attributes do not match}}

template __device__ int scale(int);
template <> __host__ float scale(float) { return 0; }
template __global__ void kernel<char>(char);
extern template __global__ void kernel(long);

template <> __host__ __device__ char scale(char);
// expected-error@-1 {{no function template matches function template specialization 'scale'}}
template __device__ void kernel(int);
// expected-error@-1 {{explicit instantiation of 'kernel' does not refer to a function template, variable template, member function, member class, or static data member}}

void host() { scale(1.0); } // expected-note {{implicit instantiation first required here}}
template <> double scale(double); // expected-error {{explicit specialization of 'scale<double>' after instantiation}}
