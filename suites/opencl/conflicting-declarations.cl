// Declarations of one name must agree, and only one may define it.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

float weigh(int item); // expected-note {{previous declaration is here}}
float weigh(float item); // expected-error {{conflicting types for 'weigh'}}
int limit = 1; // expected-note {{previous definition is here}}
int limit = 2; // expected-error {{redefinition of 'limit'}}
typedef short sample; // expected-note {{previous definition is here}}
typedef char sample; // expected-error {{typedef redefinition with different types ('char' vs 'short')}}
struct cell { int value; }; // expected-note {{previous use is here}}
union cell *other; // expected-error {{use of 'cell' with tag type that does not match previous declaration}}
