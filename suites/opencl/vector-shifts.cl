// A shift's operands need not agree in type, but must in their count of lanes.
//
// RUN: %clang_cc1 -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify %s

void shift(char2 c, int2 n, int3 three, float2 x, int k) {
  c = c << n;
  n = n >> k;
  n <<= c;
  k = k << 40;
  // expected-error@+1 {{requested shift is a vector of type '__private int2' (vector of 2 'int' values) but the first operand is not a vector ('__private int')}}
  k = k << n;
  // expected-error@+1 {{requested shift is a vector of type '__private int2' (vector of 2 'int' values) but the first operand is not a vector ('__private int')}}
  k <<= n;
  // expected-error@+1 {{vector operands do not have the same number of elements ('int2' (vector of 2 'int' values) and 'int3' (vector of 3 'int' values))}}
  n = n << three;
  x = x << 1; // expected-error {{used type 'float2' (vector of 2 'float' values) where integer is required}}
  n = n >> x; // expected-error {{used type 'float2' (vector of 2 'float' values) where integer is required}}
  n = n >> 1.0f; // expected-error {{used type 'float' where integer is required}}
}
enum { Wrapped = 1 << 33 };
typedef char only_low_bits_count[Wrapped == 2 ? 1 : -1];
