// Only an atomic variable in global memory can have an initialiser.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

global atomic_uint tickets = 0;
kernel void count(void) {
  static global atomic_int calls = 0;
  // expected-error@+1 {{atomic variable can be initialized to a variable only in global address space}}
  atomic_int mine = 0;
}
