// A vector directive names the lanes' count and their type.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify %s

kernel void report(char2 c, uchar2 uc, short3 s, int4 n, uint4 un, long8 l, float2 x, double16 d) {
  printf("%v2hhd %v2hhu %v3hd %v4hld %v4hlx %v8ld %v2hlf %v16lg\n", c, uc, s, n, un, l, x, d);
  printf("%v2hhd\n", uc);
  // expected-warning@+1 {{format specifies type 'unsigned char __attribute__((ext_vector_type(2)))' but the argument has type 'char2' (vector of 2 'char' values)}}
  printf("%v2hhu\n", c);
  // expected-warning@+1 {{format specifies type 'int __attribute__((ext_vector_type(4)))' but the argument has type 'uint4' (vector of 4 'uint' values)}}
  printf("%v4hld\n", un);
  // expected-warning@+1 {{format specifies type 'short __attribute__((ext_vector_type(4)))' but the argument has type 'short3' (vector of 3 'short' values)}}
  printf("%v4hd\n", s);
  // expected-warning@+1 {{format specifies type 'long __attribute__((ext_vector_type(4)))' but the argument has type 'int4' (vector of 4 'int' values)}}
  printf("%v4ld\n", n);
  // expected-warning@+1 {{format specifies type 'double __attribute__((ext_vector_type(2)))' but the argument has type 'float2' (vector of 2 'float' values)}}
  printf("%v2lf\n", x);
  // expected-warning@+1 {{format specifies type 'float __attribute__((ext_vector_type(2)))' but the argument has type 'float'}}
  printf("%v2hlf\n", 1.0f);
  // expected-warning@+1 {{format specifies type 'int' but the argument has type 'int4' (vector of 4 'int' values)}}
  printf("%d\n", n);
  // expected-warning@+1 {{length modifier 'hl' results in undefined behavior or no effect with 'd' conversion specifier}}
  printf("%hld\n", 1);
}
