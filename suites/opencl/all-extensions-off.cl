// "all" can switch every extension off, and none on.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
void before(half sample);
#pragma OPENCL EXTENSION all : disable
// expected-warning@+1 {{expected 'disable' - ignoring}}
#pragma OPENCL EXTENSION all : enable
// expected-error@+1 {{declaring function parameter of type '__private half' is not allowed; did you forget * ?}}
void after(half sample);
