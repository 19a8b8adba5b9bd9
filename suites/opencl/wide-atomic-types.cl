// The 64-bit atomic types exist only where both of their extensions do.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify=with %s
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -cl-ext=-cl_khr_int64_extended_atomics -fsyntax-only -verify=without %s
// with-no-diagnostics

void narrow(global atomic_float *sum);
void wide(global atomic_ptrdiff_t *offset); // without-error {{unknown type name 'atomic_ptrdiff_t'}}
