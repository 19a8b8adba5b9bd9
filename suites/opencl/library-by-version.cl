// RUN: %clang_cc1 -triple spir -cl-std=CL1.1 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify=old,older %s
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify=old %s
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify %s
// expected-no-diagnostics

uint bits(uint x) {
  return popcount(x) // older-error {{use of undeclared identifier 'popcount'}}
      + ctz(x); // old-error {{use of undeclared identifier 'ctz'}}
}
