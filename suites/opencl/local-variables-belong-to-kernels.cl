// local and constant variables stand in the outermost block of a kernel.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

void helper(void) {
  local float tile[16]; // expected-error {{non-kernel function variable cannot be declared in local address space}}
  // expected-error@+1 {{non-kernel function variable cannot be declared in constant address space}}
  constant int size = 16;
}
kernel void reduce(int n) {
  local float tile[16];
  global float whole; // expected-error {{function scope variable cannot be declared in global address space}}
  if (n) {
    // expected-error@+1 {{variables in the local address space can only be declared in the outermost scope of a kernel function}}
    local float inner[16];
  }
}
