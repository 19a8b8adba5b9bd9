// A constant variable starts with a value known at compile time.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

constant int missing; // expected-error {{variable in constant address space must be initialized}}
extern constant int elsewhere;
kernel void scale(int factor) {
  constant int fixed = 3 * 4;
  constant int *constant where = &fixed;
  constant int varying = factor; // expected-error {{initializer element is not a compile-time constant}}
  local int shared_by_group;
  local int *constant moves = &shared_by_group; // expected-error {{initializer element is not a compile-time constant}}
}
