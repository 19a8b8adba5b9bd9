// A list or a string should not be longer than its object.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

struct point { int x, y; };
constant int pair[2] = {1, 2, 3}; // expected-warning {{excess elements in array initializer}}
constant struct point origin = {0, 0, 0}; // expected-warning {{excess elements in struct initializer}}
constant char exact[3] = "rgb";
constant char cramped[3] = "rgba"; // expected-warning {{initializer-string for char array is too long}}
constant int grid[2][2] = {1, 2, 3, 4};
