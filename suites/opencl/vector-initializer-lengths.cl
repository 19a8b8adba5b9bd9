// A vector's list fills every lane, from scalars and shorter vectors.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

typedef int int2 __attribute__((ext_vector_type(2)));
typedef int int4 __attribute__((ext_vector_type(4)));
void build(int2 pair) {
  int4 mixed = {1, pair, 4};
  int4 zeros = {};
  // expected-error@+1 {{too few elements in vector initialization (expected 4 elements, have 3)}}
  int4 lacking = {pair, 3};
  // expected-error@+1 {{too many elements in vector initialization (expected 4 elements, have 5)}}
  int4 overhanging = {1, 2, 3, pair};
  // expected-error@+1 {{too many elements in vector initialization (expected 4 elements, have 5)}}
  int4 surplus = {pair, pair, 5};
}
