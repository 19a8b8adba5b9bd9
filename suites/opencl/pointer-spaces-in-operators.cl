// Two pointers meet in an operator only if one's space holds the other's.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify %s

void meet(int *any, global int *g, local int *l, constant int *c, global char *bytes, int n) {
  n = any == g;
  n = l < any;
  // expected-error@+1 {{comparison between  ('__global int *' and '__local int *') which are pointers to non-overlapping address spaces}}
  n = g == l;
  // expected-error@+1 {{comparison between  ('__generic int *' and '__constant int *') which are pointers to non-overlapping address spaces}}
  n = any != c;
  n = g == 0;
  n = c == (void *)0;
  n = g - any;
  // expected-error@+1 {{arithmetic operation with operands of type  ('__global int *' and '__local int *') which are pointers to non-overlapping address spaces}}
  n = g - l;
  any = n ? g : any;
  // expected-error@+1 {{assigning '__generic int *' to '__global int *__private' changes address space of pointer}}
  g = n ? g : any;
  // expected-error@+1 {{conditional operator with the second and third operands of type  ('__global int *' and '__local int *') which are pointers to non-overlapping address spaces}}
  any = n ? g : l;
  // expected-error@+1 {{conditional operator with the second and third operands of type  ('__constant int *' and '__generic int *') which are pointers to non-overlapping address spaces}}
  any = n ? c : any;
  any = n ? bytes : any; // expected-warning {{pointer type mismatch ('__global char *' and '__generic int *')}}
}
