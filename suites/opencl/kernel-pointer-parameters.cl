// A kernel's pointers lead to memory that the host can provide.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify=expected,old %s
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

kernel void fine(global int *a, local int *b, constant int *c) {}
// expected-error@+1 {{pointer arguments to kernel functions must reside in '__global', '__constant' or '__local' address space}}
kernel void unqualified(int *values) {}
// old-error@+1 {{kernel parameter cannot be declared as a pointer to a pointer}}
kernel void rows(global float *global *matrix) {}
// expected-error@+1 {{pointer arguments to kernel functions must reside in '__global', '__constant' or '__local' address space}}
kernel void private_rows(private float *global *matrix) {}
