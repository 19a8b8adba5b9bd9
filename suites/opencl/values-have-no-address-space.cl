// Parameters, results and fields take the address space of where they are put.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

// expected-error@+1 {{parameter may not be qualified with an address space}}
void scale(global float factor, private float offset, global float weights[]);
local int made_here(void); // expected-error {{return type cannot be qualified with address space}}
local int *pointed_to(void);
struct particle {
  global float mass; // expected-error {{field may not be qualified with an address space}}
  global float *trail;
};
