// to_global and its kin come with the generic space, and keep the pointee's type.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL1.2 -Wconversion -fsyntax-only -verify=expected,old %s
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -Wconversion -fsyntax-only -verify=expected,new %s

void narrow(const float *any, global float *far, constant float *fixed, float value) {
  const global float *a = to_global(any); // old-error {{use of undeclared identifier 'to_global'}}
  // old-error@+2 {{use of undeclared identifier 'to_local'}}
  // new-warning@+1 {{passing non-generic address space pointer to to_local may cause dynamic conversion affecting performance}}
  local float *b = to_local(far);
  // old-error@+2 {{use of undeclared identifier 'to_private'}}
  // new-error@+1 {{incompatible pointer types initializing '__private int *__private' with an expression of type 'const __private float *'}}
  private int *c = to_private(any);
  // old-error@+3 {{use of undeclared identifier 'to_global'}}
  // new-warning@+2 {{passing non-generic address space pointer to to_global may cause dynamic conversion affecting performance}}
  // new-error@+1 {{initializing '__local float *__private' with an expression of type '__global float *' changes address space of pointer}}
  local float *d = to_global(far);
  // old-error@+2 {{use of undeclared identifier 'to_global'}}
  // new-error@+1 {{invalid argument 'fixed' to function: 'to_global', expecting a generic pointer argument}}
  to_global(fixed);
  // old-error@+2 {{use of undeclared identifier 'to_local'}}
  // new-error@+1 {{invalid argument 'value' to function: 'to_local', expecting a generic pointer argument}}
  to_local(value);
  // old-error@+2 {{use of undeclared identifier 'to_private'}}
  // new-error@+1 {{too many arguments to function call, expected 1, have 2}}
  to_private(any, any);
}
