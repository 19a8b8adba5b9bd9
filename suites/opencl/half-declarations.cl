// Without cl_khr_fp16, half can only be pointed to.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

void stores(global half *samples);
// expected-error@+1 {{declaring function parameter of type '__private half' is not allowed; did you forget * ?}}
void takes(half sample);
// expected-error@+1 {{declaring function return value of type 'half' is not allowed ; did you forget * ?}}
half gives(void);
void keeps(void) {
  half recent[4]; // expected-error {{declaring variable of type '__private half[4]' is not allowed}}
}
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
half doubles(half sample) { return sample + sample; }
