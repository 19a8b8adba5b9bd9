// OpenCL C ranks overloadable functions as C++ does, address spaces included.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify %s

#define OVERLOAD __attribute__((overloadable))
typedef float float2 __attribute__((ext_vector_type(2)));

OVERLOAD char load(__global int *);
// expected-note@-1 {{candidate function not viable: cannot pass pointer to address space '__constant' as a pointer to address space '__global' in 1st argument}}
OVERLOAD short load(int *);
// expected-note@-1 {{candidate function not viable: cannot pass pointer to address space '__constant' as a pointer to address space '__generic' in 1st argument}}
OVERLOAD int load(float2);
// expected-note@-1 {{candidate function not viable: no known conversion from '__constant int *__private' to '__private float2' (vector of 2 'float' values) for 1st argument; dereference the argument with *}}
OVERLOAD long load(double);
// expected-note@-1 {{candidate function not viable: no known conversion from '__constant int *__private' to '__private double' for 1st argument; dereference the argument with *}}
OVERLOAD void tie(char); // expected-note {{candidate function}}
OVERLOAD void tie(short); // expected-note {{candidate function}}

void test(__global int *g, __local int *l, __constant int *c, float2 v) {
  _Static_assert(sizeof(load(g)) == 1, "");
  _Static_assert(sizeof(load(l)) == 2, "");
  _Static_assert(sizeof(load(v)) == 4, "");
  _Static_assert(sizeof(load(v.x)) == 8, "");
  load(c); // expected-error {{no matching function for call to 'load'}}
  tie(1); // expected-error {{call to 'tie' is ambiguous}}
}
