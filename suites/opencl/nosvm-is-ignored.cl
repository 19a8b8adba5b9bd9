// nosvm is an error before OpenCL 2.0, and deprecated from then on.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify=old %s
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify=two %s

// old-error@+2 {{attribute 'nosvm' is supported in the OpenCL version 2.0 onwards}}
// two-warning@+1 {{'nosvm' attribute is deprecated and ignored in OpenCL C version 2.0}}
kernel void fill(__attribute__((nosvm)) global int *out) {}
