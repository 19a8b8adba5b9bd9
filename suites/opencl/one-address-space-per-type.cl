// A type is in one address space, whether written directly or through a typedef.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

typedef global float sample;
void take(global local float *mixed); // expected-error {{multiple address spaces specified for type}}
void take_again(global sample *repeated); // expected-warning {{multiple identical address spaces specified for type}}
void take_other(constant sample *moved); // expected-error {{multiple address spaces specified for type}}
// expected-warning@+1 {{multiple identical address spaces specified for type}}
void take_spelled_out(__attribute__((opencl_global)) sample *repeated);
