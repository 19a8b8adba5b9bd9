// read_write images need OpenCL 2.0, or the feature in 3.0.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify=old %s
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify=two %s
// RUN: %clang_cc1 -triple spir -cl-std=CL3.0 -cl-ext=-__opencl_c_read_write_images -fsyntax-only -verify=without %s
// two-no-diagnostics

// old-error@+2 {{access qualifier 'read_write' cannot be used for '__read_write image2d_t' prior to OpenCL C version 2.0 or in version 3.0 and without __opencl_c_read_write_images feature}}
// without-error@+1 {{access qualifier 'read_write' cannot be used for '__read_write image2d_t' prior to OpenCL C version 2.0 or in version 3.0 and without __opencl_c_read_write_images feature}}
kernel void blur_in_place(read_write image2d_t picture) {}
