// A pragma for an extension that cannot be switched is ignored, with the reason.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -cl-ext=-cl_khr_fp16 -Wpedantic-core-features -fsyntax-only -verify %s

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
// expected-warning@+1 {{unsupported OpenCL extension 'cl_khr_fp16' - ignoring}}
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
// expected-warning@+1 {{unsupported OpenCL extension 'cl_khr_subgroups' - ignoring}}
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
// expected-warning@+1 {{OpenCL extension 'cl_khr_fp64' is core feature or supported optional core feature - ignoring}}
#pragma OPENCL EXTENSION cl_khr_fp64 : disable
// expected-warning@+1 {{OpenCL extension 'cl_vendor_sparkle' unknown or does not require pragma - ignoring}}
#pragma OPENCL EXTENSION cl_vendor_sparkle : enable
#pragma OPENCL EXTENSION cl_vendor_sparkle : begin
#pragma OPENCL EXTENSION cl_vendor_sparkle : end
#pragma OPENCL EXTENSION cl_vendor_sparkle : enable
