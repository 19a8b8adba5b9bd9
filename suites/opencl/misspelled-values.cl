// A name that is close to a declared one is corrected, and checking goes on with that.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

void scatter(global int *out, int offset); // expected-note 2 {{'scatter' declared here}}

// expected-note@+2 {{'output' declared here}}
// expected-note@+1 {{'stride' declared here}}
kernel void misspell(global int *output, int stride) {
  // expected-error@+2 {{use of undeclared identifier 'outpt'; did you mean 'output'?}}
  // expected-error@+1 {{use of undeclared identifier 'strid'; did you mean 'stride'?}}
  outpt[0] = strid;
  // expected-error@+2 {{use of undeclared identifier 'scater'; did you mean 'scatter'?}}
  // expected-error@+1 {{too few arguments to function call, expected 2, have 1}}
  scater(output);
  nothing_like_it = 1; // expected-error {{use of undeclared identifier 'nothing_like_it'}}
}
