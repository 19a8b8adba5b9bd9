// A return has a value exactly when its function has a result.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

void nothing(void) { return 0; } // expected-error {{void function 'nothing' should not return a value}}
int something(void) { return; } // expected-error {{non-void function 'something' should return a value}}
int *dangling(void) {
  int mine = 0;
  return &mine; // expected-warning {{address of stack memory associated with local variable 'mine' returned}}
}
