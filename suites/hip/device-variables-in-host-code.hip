// Host code may name device variables, since the runtime takes their addresses.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s

// expected-no-diagnostics

#include "Inputs/gpu.h"

__device__ int counter;
__constant__ float weights[4];
__managed__ int shared_total;
void copy_to_symbol(const void *symbol, const void *from);

void upload(const float *from) {
  copy_to_symbol(weights, from);
  copy_to_symbol(&counter, from);
  shared_total++;
}
