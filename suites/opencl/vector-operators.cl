// Vectors never convert to one another, and a scalar must not outrank the lanes.
//
// RUN: %clang_cc1 -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify %s

void mix(int4 n, uint4 u, float4 x, char4 c, int2 pair, long big, double d) {
  n = n + 1;
  x = 2 * x;
  // expected-error@+1 {{implicit conversions between vector types ('int4' (vector of 4 'int' values) and 'uint4' (vector of 4 'uint' values)) are not permitted}}
  n = n + u;
  // expected-error@+1 {{implicit conversions between vector types ('int4' (vector of 4 'int' values) and 'int2' (vector of 2 'int' values)) are not permitted}}
  n = n + pair;
  // expected-error@+1 {{implicit conversions between vector types ('float4' (vector of 4 'float' values) and 'int4' (vector of 4 'int' values)) are not permitted}}
  x = x + n;
  // expected-error@+1 {{scalar operand type has greater rank than the type of the vector element. ('int4' (vector of 4 'int' values) and 'long')}}
  n = n + big;
  // expected-error@+1 {{scalar operand type has greater rank than the type of the vector element. ('char4' (vector of 4 'char' values) and 'int')}}
  c = c + 1;
  // expected-error@+1 {{scalar operand type has greater rank than the type of the vector element. ('int4' (vector of 4 'int' values) and 'float')}}
  n = n * 1.5f;
  // expected-error@+1 {{scalar operand type has greater rank than the type of the vector element. ('float4' (vector of 4 'float' values) and 'double')}}
  x = x * d;
  // expected-error@+1 {{invalid operands to binary expression ('__private float4' (vector of 4 'float' values) and 'int')}}
  x = x % 2;
  x = ~x; // expected-error {{invalid argument type 'float4' (vector of 4 'float' values) to unary expression}}
  n = x < x;
  // expected-warning@+2 {{self-comparison always evaluates to true}}
  // expected-error@+1 {{assigning to '__private uint4' (vector of 4 'uint' values) from incompatible type 'int __attribute__((ext_vector_type(4)))' (vector of 4 'int' values)}}
  u = u == u;
  n += 1;
  // expected-error@+1 {{scalar operand type has greater rank than the type of the vector element. ('long' and 'int4' (vector of 4 'int' values))}}
  big += n;
  // expected-error@+1 {{cannot convert between vector and non-scalar values ('int4' (vector of 4 'int' values) and '__private long *')}}
  n = n + &big;
  x++; // expected-error {{cannot increment value of type '__private float4' (vector of 4 'float' values)}}
  n--;
  if (n) {} // expected-error {{statement requires expression of scalar type ('int4' (vector of 4 'int' values) invalid)}}
}
