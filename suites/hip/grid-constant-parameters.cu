// A grid constant is a const parameter of a kernel.
//
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

#define GRID __attribute__((grid_constant))
struct Settings { float gain[8]; };
__global__ void fine(GRID const Settings settings);
// expected-error@+1 {{__grid_constant__ is only allowed on const-qualified kernel parameters}}
__global__ void writable(GRID Settings settings);
// expected-error@+1 {{__grid_constant__ is only allowed on const-qualified kernel parameters}}
__device__ void helper(GRID const Settings settings);
