// An unknown type that is close to a typedef is taken for it.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

typedef struct { float mass; } particle; // expected-note {{'particle' declared here}}
// expected-error@+1 {{unknown type name 'partical'; did you mean 'particle'?}}
float weigh(global partical *one) { return one->mass; }
void unknown(global galaxy *many); // expected-error {{unknown type name 'galaxy'}}
