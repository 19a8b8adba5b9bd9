// The rules for a kernel's parameters reach into their fields.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify=expected,old %s
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

struct options { // expected-note {{within field of type 'options' declared here}}
  bool verbose; // expected-note {{field of illegal type 'bool' declared here}}
};
struct span {
  global float *start; // old-note {{field of illegal pointer type '__global float *' declared here}}
};
struct job { // old-note {{within field of type 'job' declared here}}
  struct span inputs[2]; // old-note {{within field of type 'struct span[2]' declared here}}
};
// expected-error@+1 {{'__private struct options' cannot be used as the type of a kernel parameter}}
kernel void configure(struct options chosen) {}
kernel void run(struct job next) {} // old-error {{struct kernel parameters may not contain pointers}}
