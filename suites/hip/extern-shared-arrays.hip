// Without relocatable code, extern shared memory is an array sized at launch.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify=whole %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fgpu-rdc -fsyntax-only -verify=rdc %s
// rdc-no-diagnostics

#include "Inputs/gpu.h"

extern __shared__ float sized_at_launch[];
extern __shared__ float sized_here[64]; // whole-error {{__shared__ variable 'sized_here' cannot be 'extern'}}
extern __shared__ float *pointer; // whole-error {{__shared__ variable 'pointer' cannot be 'extern'}}
