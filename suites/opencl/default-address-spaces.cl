// What a pointer points to is generic where that space exists, and else private.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify=expected,old %s
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify=expected,two %s

void show(int *pointer, int array[], int **nested) {
  // old-error@+2 {{initializing '__private float' with an expression of incompatible type '__private int *__private'}}
  // two-error@+1 {{initializing '__private float' with an expression of incompatible type '__generic int *__private'}}
  float wrong = pointer;
  wrong = array; // expected-error {{assigning to '__private float' from incompatible type '__private int *__private'}}
  // old-error@+2 {{assigning to '__private float' from incompatible type '__private int *__private *__private'}}
  // two-error@+1 {{assigning to '__private float' from incompatible type '__generic int *__generic *__private'}}
  wrong = nested;
}
