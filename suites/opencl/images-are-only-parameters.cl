// An image can be a parameter, and nothing else.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

// expected-error@+1 {{the '__read_only image2d_t' type cannot be used to declare a structure or union field}}
struct layer { image2d_t pixels; };
// expected-error@+1 {{declaring function return value of type '__read_only image2d_t' is not allowed}}
image2d_t pick(void);
void by_pointer(image2d_t *picture); // expected-error {{pointer to type '__read_only image2d_t' is invalid in OpenCL}}
void by_array(image3d_t volumes[2]); // expected-error {{array of '__read_only image3d_t' type is invalid in OpenCL}}
void copy(image2d_t picture) {
  // expected-error@+1 {{type '__private __read_only image2d_t' can only be used as a function parameter in OpenCL}}
  image2d_t again;
}
