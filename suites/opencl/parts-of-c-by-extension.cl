// clang's own extensions bring back what OpenCL leaves out of C.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

#pragma OPENCL EXTENSION __cl_clang_bitfields : enable
#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
#pragma OPENCL EXTENSION __cl_clang_variadic_functions : enable
struct flags { unsigned ready : 1; };
typedef int (*comparison)(int, int);
int sum_of(int count, ...);
// expected-error@+1 {{width of bit-field 'level' (9 bits) exceeds the width of its type (8 bits)}}
struct too_wide { char level : 9; };
