// static and extern came with OpenCL 1.2; auto and register never did.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.1 -fsyntax-only -verify=old %s
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify=new %s

// old-error@+1 {{OpenCL C version 1.1 does not support the 'static' storage class specifier}}
static int helper(void) { return 1; }
extern int elsewhere(void); // old-error {{OpenCL C version 1.1 does not support the 'extern' storage class specifier}}
void counts(void) {
  // old-error@+2 {{OpenCL C version 1.1 does not support the 'register' storage class specifier}}
  // new-error@+1 {{OpenCL C version 1.2 does not support the 'register' storage class specifier}}
  register int fast = helper();
  // old-error@+2 {{OpenCL C version 1.1 does not support the 'auto' storage class specifier}}
  // new-error@+1 {{OpenCL C version 1.2 does not support the 'auto' storage class specifier}}
  auto int plain = 0;
}
