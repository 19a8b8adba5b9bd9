// Lanes are named from one alphabet at a time, within the vector, in a length that exists.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify=expected,old %s
// RUN: %clang_cc1 -triple spir64 -cl-std=CL3.0 -fsyntax-only -verify=expected,new %s

typedef float float2 __attribute__((ext_vector_type(2)));
typedef float float3 __attribute__((ext_vector_type(3)));
typedef float float16 __attribute__((ext_vector_type(16)));

void pick(float2 a, float3 b, float16 c, global float3 *p) {
  a = b.zx + c.sFa + b.hi + c.even.odd.lo + p->xy;
  a = b.rg; // old-warning {{vector component name 'r' is a feature from OpenCL version 3.0 onwards}}
  // old-warning@+2 {{vector component name 'g' is a feature from OpenCL version 3.0 onwards}}
  // expected-error@+1 {{illegal vector component name 'g'}}
  a = b.xg;
  // old-warning@+2 {{vector component name 'r' is a feature from OpenCL version 3.0 onwards}}
  // expected-error@+1 {{illegal vector component name 'x'}}
  a = b.rx;
  a = a.xz; // expected-error {{vector component access exceeds type '__private float2' (vector of 2 'float' values)}}
  a = b.s03; // expected-error {{vector component access exceeds type '__private float3' (vector of 3 'float' values)}}
  a = c.s0g; // expected-error {{illegal vector component name 'g'}}
  a = b.q; // expected-error {{illegal vector component name 'q'}}
  c.s01234; // expected-error {{vector component access has invalid length 5; supported lengths are: 1,2,3,4,8,16}}
  a.xx = a; // expected-error {{vector is not assignable (contains duplicate components)}}
  (a + a).x = 1; // expected-error {{expression is not assignable}}
  float *lane = &a.x; // expected-error {{address of vector element requested}}
  b.xy.yx = a;
  a.x.x = 1; // expected-error {{member reference base type '__private float' is not a structure or union}}
}
