// Writing to a 3D image needs an extension, and in 3.0 its feature too.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify=with %s
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -cl-ext=-cl_khr_3d_image_writes -fsyntax-only -verify=old %s
// RUN: %clang_cc1 -triple spir -cl-std=CL3.0 -cl-ext=-cl_khr_3d_image_writes,-__opencl_c_3d_image_writes -fsyntax-only -verify=new %s
// with-no-diagnostics

void reads(read_only image3d_t volume);
// old-error@+2 {{use of type '__write_only image3d_t' requires cl_khr_3d_image_writes support}}
// new-error@+1 {{use of type '__write_only image3d_t' requires cl_khr_3d_image_writes and __opencl_c_3d_image_writes support}}
void writes(write_only image3d_t volume);
