// Overloads in C are marked, all but one.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

__attribute__((overloadable)) int clamp_to_unit(int x);
__attribute__((overloadable)) float clamp_to_unit(float x); // expected-note {{previous overload of function is here}}
int clamp_to_unit(short x); // expected-note {{previous unmarked overload of function is here}}
// expected-error@+1 {{at most one overload for a given name may lack the 'overloadable' attribute}}
int clamp_to_unit(char x);
// expected-error@+1 {{redeclaration of 'clamp_to_unit' must have the 'overloadable' attribute}}
float clamp_to_unit(float x);
