// OpenCL 3.0 makes images and samplers optional.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL3.0 -fsyntax-only -verify=with %s
// RUN: %clang_cc1 -triple spir -cl-std=CL3.0 -cl-ext=-all -fsyntax-only -verify=without %s
// with-no-diagnostics

// without-error@+1 {{use of type '__read_only image2d_t' requires __opencl_c_images support}}
void sample(image2d_t picture);
void configure(sampler_t how); // without-error {{use of type 'sampler_t' requires __opencl_c_images support}}
