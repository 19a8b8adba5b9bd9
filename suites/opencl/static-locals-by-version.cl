// Static local variables came with OpenCL 2.0.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify=old %s
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify=two %s

int next_ticket(void) {
  static int last; // old-error {{variables in function scope cannot be declared static}}
  // old-error@+2 {{variables in function scope cannot be declared static}}
  // two-error@+1 {{static local variable must reside in global or constant address space}}
  static private int mine;
  return 0;
}
