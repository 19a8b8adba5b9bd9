// Types whose size differs between host and device cannot be a kernel's parameters.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

typedef unsigned int size_t; // expected-note {{'size_t' (aka 'unsigned int') declared here}}
typedef size_t length; // expected-note {{'__private length' (aka '__private unsigned int') declared here}}
// expected-error@+1 {{'__private bool' cannot be used as the type of a kernel parameter}}
kernel void by_flag(bool enabled) {}
// expected-error@+1 {{'__private length' (aka '__private unsigned int') cannot be used as the type of a kernel parameter}}
kernel void by_length(length n) {}
kernel void by_pointer(global size_t *lengths, global bool *flags) {}
