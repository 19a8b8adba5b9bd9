// OpenCL leaves out bit-fields, function pointers, variadic functions and variable lengths.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

struct flags { unsigned ready : 1; }; // expected-error {{bit-fields are not supported in OpenCL}}
typedef int (*comparison)(int, int); // expected-error {{pointers to functions are not allowed}}
int sum_of(int count, ...); // expected-error {{invalid prototype, variadic arguments are not allowed in OpenCL}}
int printf(constant char *format, ...);
void sized(int n) {
  float window[n]; // expected-error {{variable length arrays are not supported in OpenCL}}
}
