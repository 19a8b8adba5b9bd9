// Only the generic space takes other pointers implicitly, and only a cast leads back.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL1.2 -fsyntax-only -verify=expected,old %s
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify=expected,new %s

// old-note@+2 2 {{passing argument to parameter 'p' here}}
// new-note@+1 {{passing argument to parameter 'p' here}}
void take(int *p);

int *convert(int *plain, global int *g, local int *l, constant int *c, global int **gg) {
  plain = g; // old-error {{assigning '__global int *__private' to '__private int *__private' changes address space of pointer}}
  // old-error@+2 {{assigning '__private int *__private' to '__global int *__private' changes address space of pointer}}
  // new-error@+1 {{assigning '__generic int *__private' to '__global int *__private' changes address space of pointer}}
  g = plain;
  g = (global int *)plain; // old-error {{casting '__private int *' to type '__global int *' changes address space of pointer}}
  g = (global int *)l; // expected-error {{casting '__local int *' to type '__global int *' changes address space of pointer}}
  // old-error@+2 {{casting '__constant int *' to type '__private int *' changes address space of pointer}}
  // new-error@+1 {{casting '__constant int *' to type '__generic int *' changes address space of pointer}}
  plain = (int *)c;
  // old-error@+1 {{passing '__local int *__private' to parameter of type '__private int *' changes address space of pointer}}
  take(l);
  // old-error@+2 {{passing '__constant int *__private' to parameter of type '__private int *' changes address space of pointer}}
  // new-error@+1 {{passing '__constant int *__private' to parameter of type '__generic int *' changes address space of pointer}}
  take(c);
  // old-error@+2 {{initializing '__local int *__private *__private' with an expression of type '__global int *__private *__private' changes address space of nested pointer}}
  // new-error@+1 {{initializing '__local int *__generic *__private' with an expression of type '__global int *__generic *__private' changes address space of nested pointer}}
  local int **ll = gg;
  // old-warning@+2 {{casting '__global int *__private *' to type '__local int *__private *' discards qualifiers in nested pointer types}}
  // new-warning@+1 {{casting '__global int *__generic *' to type '__local int *__generic *' discards qualifiers in nested pointer types}}
  ll = (local int **)gg;
  // old-error@+2 {{initializing '__private int *__private *__private' with an expression of type '__global int *__private *__private' changes address space of nested pointer}}
  // new-error@+1 {{initializing '__generic int *__generic *__private' with an expression of type '__global int *__generic *__private' changes address space of nested pointer}}
  int **pp = gg;
  // expected-error@+1 {{incompatible pointer types initializing '__global float *__private' with an expression of type '__global int *__private'}}
  global float *x = g;
  // expected-warning@+1 {{initializing '__global unsigned int *__private' with an expression of type '__global int *__private' converts between pointers to integer types with different sign}}
  global unsigned *u = g;
  // old-error@+1 {{returning '__global int *__private' from a function with result type '__private int *' changes address space of pointer}}
  return g;
}
