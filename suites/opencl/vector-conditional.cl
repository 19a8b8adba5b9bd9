// A vector condition selects lanes, whose count and width must agree with its own.
//
// RUN: %clang_cc1 -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify %s

void choose(int2 m, char2 narrow, float2 x, float4 wide, int2 n, long2 l, global int *p, short s, float f) {
  x = m ? x : 0.0f;
  x = m ? 1.0f : 2;
  narrow = narrow ? (char)1 : (char)2;
  n = s ? n : 1;
  n = f ? n : n; // expected-error {{used type 'float' where floating point type is not allowed}}
  x = x ? x : x; // expected-error {{used type 'float2' (vector of 2 'float' values) where floating point type is not allowed}}
  // expected-error@+1 {{vector condition type 'char2' (vector of 2 'char' values) and result type 'float2' (vector of 2 'float' values) do not have elements of the same size}}
  x = narrow ? x : x;
  // expected-error@+1 {{vector condition type 'int2' (vector of 2 'int' values) and result type 'float4' (vector of 4 'float' values) do not have the same number of elements}}
  wide = m ? wide : wide;
  // expected-error@+1 {{vector condition type 'char2' (vector of 2 'char' values) and result type (vector of 2 'int' values) do not have elements of the same size}}
  narrow = narrow ? 1 : 2;
  // expected-error@+1 {{implicit conversions between vector types ('int2' (vector of 2 'int' values) and 'float2' (vector of 2 'float' values)) are not permitted}}
  n = m ? n : x;
  // expected-error@+1 {{implicit conversions between vector types ('int2' (vector of 2 'int' values) and 'long2' (vector of 2 'long' values)) are not permitted}}
  n = m ? n : l;
  // expected-error@+1 {{scalar operand type has greater rank than the type of the vector element. ('int2' (vector of 2 'int' values) and 'float')}}
  n = m ? n : f;
  n = m ? p : p; // expected-error {{used type '__global int *' where integer or floating point type is required}}
  // expected-error@+1 {{cannot convert between vector and non-scalar values ('int2' (vector of 2 'int' values) and '__global int *')}}
  n = m ? n : p;
  // expected-error@+1 {{implicit conversions between vector types ('int2' (vector of 2 'int' values) and 'float2' (vector of 2 'float' values)) are not permitted}}
  n = s ? n : x;
  // expected-error@+1 {{cannot convert between vector and non-scalar values ('__global int *' and 'int2' (vector of 2 'int' values))}}
  p = s ? p : n;
}
