// Variables at program scope are constant, or global where the version allows.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify=old %s
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify=two %s
// RUN: %clang_cc1 -triple spir -cl-std=CL3.0 -cl-ext=-all -fsyntax-only -verify=without %s

constant int limit = 8;
// old-error@+2 {{program scope variable must reside in constant address space}}
// without-error@+1 {{program scope variable must reside in constant address space}}
int counter;
// old-error@+3 {{program scope variable must reside in constant address space}}
// without-error@+2 {{program scope variable must reside in constant address space}}
// two-error@+1 {{program scope variable must reside in global or constant address space}}
local int scratch;
// old-error@+2 {{extern variable must reside in constant address space}}
// without-error@+1 {{extern variable must reside in constant address space}}
extern global int elsewhere;
