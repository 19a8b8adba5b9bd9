// An access qualifier belongs on an image or a pipe, once.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

kernel void fine(read_only image2d_t in, write_only image2d_t out, write_only pipe float stream) {}
// expected-error@+1 {{access qualifier can only be used for pipe and image type}}
kernel void on_scalar(read_only float gain) {}
// expected-error@+1 {{access qualifier can only be used for pipe and image type}}
kernel void on_pointer(write_only global float *out) {}
// expected-warning@+1 {{duplicate 'write_only' declaration specifier}}
kernel void twice(write_only write_only image2d_t out) {}
kernel void opposed(write_only read_only image2d_t both) {} // expected-error {{multiple access qualifiers}}
