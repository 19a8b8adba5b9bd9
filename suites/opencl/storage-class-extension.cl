// A pragma allows the storage classes that OpenCL leaves out.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.1 -fsyntax-only -verify %s

#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : enable
static int allowed(void) { register int one = 1; return one; }
#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : disable
// expected-error@+1 {{OpenCL C version 1.1 does not support the 'static' storage class specifier}}
static int refused(void);
