// Members are found through anonymous records, and take their object's address space.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

struct Cell { int weight; union { float real; int whole; }; };
struct Hidden; // expected-note {{forward declaration of 'struct Hidden'}}

void select(global struct Cell *p, struct Cell own, global struct Hidden *h, int n) {
  global float *x = &p->real;
  // expected-error@+1 {{initializing '__local int *__private' with an expression of type '__global int *' changes address space of pointer}}
  local int *l = &p->whole;
  // expected-error@+1 {{member reference type '__global struct Cell *__private' is a pointer; did you mean to use '->'?}}
  n = p.weight;
  n = own->weight; // expected-error {{member reference type 'struct Cell' is not a pointer; did you mean to use '.'?}}
  n = own.wieght; // expected-error {{no member named 'wieght' in 'struct Cell'}}
  n = own.colour; // expected-error {{no member named 'colour' in 'struct Cell'}}
  n = h->any; // expected-error {{incomplete definition of type '__global struct Hidden'}}
  n = n.any; // expected-error {{member reference base type '__private int' is not a structure or union}}
  n = n->any; // expected-error {{member reference type 'int' is not a pointer}}
}
