// vec_type_hint takes a vector, or a type that vectors can hold.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

typedef short short8 __attribute__((ext_vector_type(8)));
struct pair { int a, b; };
kernel __attribute__((vec_type_hint(short8))) void vector(void) {}
kernel __attribute__((vec_type_hint(float))) void lane(void) {}
// expected-error@+1 {{a non-vector or non-vectorizable scalar type is an invalid argument to attribute 'vec_type_hint'}}
kernel __attribute__((vec_type_hint(struct pair))) void record(void) {}
