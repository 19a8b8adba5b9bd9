// A work-group's size is three positive constants, on a kernel.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

kernel __attribute__((reqd_work_group_size(16, 4 * 4, 1))) void fine(void) {}
// expected-error@+1 {{'reqd_work_group_size' attribute requires exactly 3 arguments}}
kernel __attribute__((reqd_work_group_size(16, 16))) void flat(void) {}
// expected-error@+1 {{'reqd_work_group_size' attribute must be greater than 0}}
kernel __attribute__((reqd_work_group_size(16, 0, 1))) void empty(void) {}
// expected-error@+1 {{'work_group_size_hint' attribute requires a non-negative integral compile time constant expression}}
kernel __attribute__((work_group_size_hint(16, 1, -1))) void negative(void) {}
// expected-error@+1 {{'work_group_size_hint' attribute requires parameter 1 to be an integer constant}}
kernel __attribute__((work_group_size_hint(16, 0.5, 1))) void fraction(void) {}
// expected-error@+1 {{attribute 'work_group_size_hint' can only be applied to an OpenCL kernel function}}
__attribute__((work_group_size_hint(16, 1, 1))) void helper(void) {}
