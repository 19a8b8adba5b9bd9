// The logical operators take floats from OpenCL 1.2 on.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL1.1 -fsyntax-only -verify=expected,old %s
// RUN: %clang_cc1 -triple spir64 -cl-std=CL1.2 -fsyntax-only -verify=expected,new %s

typedef float float2 __attribute__((ext_vector_type(2)));
typedef int int2 __attribute__((ext_vector_type(2)));
typedef double double2 __attribute__((ext_vector_type(2)));
typedef long long2 __attribute__((ext_vector_type(2)));

void logic(float x, float2 v, int n, int2 m, double2 d) {
  n = n && !n;
  m = m || !m;
  n = x && x; // old-error {{invalid operands to binary expression ('__private float' and '__private float')}}
  n = n || x; // old-error {{invalid operands to binary expression ('__private int' and '__private float')}}
  n = !x; // old-error {{invalid argument type 'float' to unary expression}}
  // old-error@+1 {{invalid operands to binary expression ('__private float2' (vector of 2 'float' values) and '__private float2')}}
  m = v && v;
  m = !v; // old-error {{invalid argument type 'float2' (vector of 2 'float' values) to unary expression}}
  // old-error@+1 {{invalid operands to binary expression ('__private double2' (vector of 2 'double' values) and '__private double2')}}
  long2 wide = d || d;
  // expected-error@+1 {{invalid operands to binary expression ('__private float2' (vector of 2 'float' values) and '__private float2')}}
  m = v & v;
  n = x ^ x; // expected-error {{invalid operands to binary expression ('__private float' and '__private float')}}
  n = x && 0.0f; // old-error {{invalid operands to binary expression ('__private float' and 'float')}}
}
