// The configuration is checked as a call of the runtime.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s

#include "Inputs/gpu.h"

__global__ void idle();

void run() {
  // expected-error@+1 {{too few execution configuration arguments to kernel function call, expected at least 2, have 1}}
  idle<<<1>>>();
  // expected-error@+1 {{too many execution configuration arguments to kernel function call, expected at most 4, have 5}}
  idle<<<1, 1, 0, nullptr, 5>>>();
  idle<<<blocks, 1>>>(); // expected-error {{use of undeclared identifier 'blocks'}}
}
