// A kernel returns nothing, is visible to the host, and is not called main.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

kernel float average(global float *values) { return values[0]; } // expected-error {{kernel must have void return type}}
static kernel void hidden(void) {} // expected-error {{kernel functions cannot be declared static}}
kernel void main(void) {} // expected-error {{kernel cannot be called 'main'}}
