// A cast splats a scalar, and never reinterprets a vector.
//
// RUN: %clang_cc1 -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify %s

struct Box { int n; };

void cast(int4 n, uint4 u, float4 x, long2 l, int2 pair, struct Box box, global int *p) {
  n = (int4)1.5f;
  n = (int4)n;
  // expected-error@+1 {{invalid conversion between ext-vector type 'int4' (vector of 4 'int' values) and 'uint4' (vector of 4 'uint' values)}}
  n = (int4)u;
  // expected-error@+1 {{invalid conversion between ext-vector type 'int4' (vector of 4 'int' values) and 'float4' (vector of 4 'float' values)}}
  n = (int4)(x);
  // expected-error@+1 {{invalid conversion between ext-vector type 'int4' (vector of 4 'int' values) and 'long2' (vector of 2 'long' values)}}
  n = (int4)l;
  n = (int4)box; // expected-error {{operand of type 'struct Box' where arithmetic or pointer type is required}}
  // expected-error@+1 {{invalid conversion between vector type 'int4' (vector of 4 'int' values) and scalar type '__global int *'}}
  n = (int4)p;
  // expected-error@+1 {{invalid conversion between vector type 'int2' (vector of 2 'int' values) and integer type 'long' of different size}}
  long whole = (long)pair;
  // expected-error@+1 {{invalid conversion between vector type 'float4' (vector of 4 'float' values) and scalar type 'float'}}
  float one = (float)x;
  // expected-error@+1 {{assigning to '__private int4' (vector of 4 'int' values) from incompatible type '__private uint4' (vector of 4 'uint' values)}}
  n = u;
  n = 2;
  // expected-error@+1 {{assigning to '__private long' from incompatible type '__private int2' (vector of 2 'int' values)}}
  whole = pair;
}
