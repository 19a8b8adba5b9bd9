// The parts of a vector literal add up to its lanes.
//
// RUN: %clang_cc1 -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify %s

constant int4 folded = (int4)((int2)(1, 2), 3, 4);
constant float4 splat = (float4)(1);
constant int lane = ((int4)(1, 2, 3, 4)).z;

void build(int2 pair, float2 x) {
  int4 n = (int4)(pair, pair);
  n = (int4)(1, pair, 2.0f);
  n = (int4)(1, 2, 3); // expected-error {{too few elements in vector initialization (expected 4 elements, have 3)}}
  n = (int4)(pair, pair, 1); // expected-error {{too many elements in vector initialization (expected 4 elements, have 5)}}
  // expected-error@+1 {{initializing 'int' with an expression of incompatible type '__private float2' (vector of 2 'float' values)}}
  n = (int4)(pair, x);
  // expected-error@+1 {{invalid conversion between ext-vector type 'int4' (vector of 4 'int' values) and 'int2' (vector of 2 'int' values)}}
  n = (int4)(pair);
  pair = (int4)(1, 2, 3, 4).lo;
  ((int2)(1, 2)).x = 3;
  ((int2)(1)).x = 3; // expected-error {{expression is not assignable}}
  n = (int4)(); // expected-error {{expected expression}}
}
