// C++ takes designators in order, one deep, for all members or none.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -std=c++20 -fsyntax-only -verify %s

struct Extent { int width, height; };
struct Tile { Extent size; int level; };
Extent fine = {.width = 4, .height = 2};
// expected-warning@+2 {{ISO C++ requires field designators to be specified in declaration order; field 'height' will be initialized after field 'width'}}
// expected-note@+1 {{previous initialization for field 'height' is here}}
Extent swapped = {.height = 2, .width = 4};
// expected-warning@+2 {{mixture of designated and non-designated initializers in the same initializer list is a C99 extension}}
// expected-note@+1 {{first non-designated initializer is here}}
Extent mixed = {.width = 4, 2};
Tile nested = {.size.width = 4}; // expected-warning {{nested designators are a C99 extension}}
