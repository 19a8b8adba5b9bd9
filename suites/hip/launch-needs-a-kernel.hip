// Kernels, and only they, are called with a configuration.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s

#include "Inputs/gpu.h"

__global__ void fill(int *data, int value); // expected-note {{'fill' declared here}}
void helper(int *data);

void run(int *data, void (*pointer)(int *), int (*counting)(int *)) {
  fill<<<1, 64>>>(data, 0);
  (fill)<<<dim3(2, 2), 64, 0, nullptr>>>(data, 0);
  pointer<<<1, 1>>>(data);
  fill(data, 0); // expected-error {{call to global function 'fill' not configured}}
  helper<<<1, 1>>>(data); // expected-error {{kernel call to non-global function 'helper'}}
  counting<<<1, 1>>>(data); // expected-error {{kernel function type 'int (*)(int *)' must have void return type}}
  fill<<<1, 1>>>(data); // expected-error {{too few arguments to function call, expected 2, have 1}}
  data<<<1, 1>>>(); // expected-error {{called object type 'int *' is not a function or function pointer}}
}
