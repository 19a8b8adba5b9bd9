// A typedef of an image fixes its access, which is read_only if none is written.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

typedef image2d_t texture; // expected-note {{previously declared 'read_only' here}}
typedef write_only image2d_t canvas; // expected-note {{previously declared 'write_only' here}}
void paint(canvas target); // expected-note {{passing argument to parameter 'target' here}}
kernel void repeats(write_only canvas target) {} // expected-warning {{duplicate 'write_only' declaration specifier}}
kernel void contradicts(write_only texture source) {} // expected-error {{multiple access qualifiers}}
// expected-error@+1 {{passing '__private texture' (aka '__private __read_only image2d_t') to parameter of incompatible type 'canvas' (aka '__write_only image2d_t')}}
kernel void passes_wrong_way(texture source) { paint(source); }
