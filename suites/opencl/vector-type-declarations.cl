// A vector has a positive number of numeric lanes.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

typedef float none __attribute__((ext_vector_type(0))); // expected-error {{zero vector size}}
typedef bool mask __attribute__((ext_vector_type(8))); // expected-error {{invalid vector element type 'bool'}}
// expected-error@+1 {{invalid vector element type '__global int *'}}
typedef global int *addresses __attribute__((ext_vector_type(2)));
// expected-error@+1 {{vector size not an integral multiple of component size}}
typedef int ragged __attribute__((vector_size(10)));
// expected-error@+1 {{ext_vector_type attribute requires an integer constant}}
typedef float inexact __attribute__((ext_vector_type(2.5)));
