// A sampler is constant at program scope, and never global or local.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

constant sampler_t nearest = 0x10;
const sampler_t linear = 0x20;
sampler_t changeable = 0x10; // expected-error {{global sampler requires a const or constant address space qualifier}}
kernel void filter(void) {
  sampler_t mine = 0x10;
  // expected-error@+1 {{sampler type cannot be used with the __local and __global address space qualifiers}}
  local sampler_t shared_by_group;
  sampler_t several[2]; // expected-error {{array of 'sampler_t' type is invalid in OpenCL}}
}
