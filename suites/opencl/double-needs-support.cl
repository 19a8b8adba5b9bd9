// double needs a target that has it, and before 1.2 should have its pragma.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.1 -pedantic -fsyntax-only -verify=old %s
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -cl-ext=-cl_khr_fp64 -fsyntax-only -verify=lacking %s
// RUN: %clang_cc1 -triple spir -cl-std=CL3.0 -cl-ext=-cl_khr_fp64,-__opencl_c_fp64 -fsyntax-only -verify=optional %s

// old-warning@+3 {{Clang permits use of type 'double' regardless pragma if 'cl_khr_fp64' is supported}}
// lacking-error@+2 {{use of type 'double' requires cl_khr_fp64 support}}
// optional-error@+1 {{use of type 'double' requires cl_khr_fp64 and __opencl_c_fp64 support}}
void accumulate(global double *sum);
