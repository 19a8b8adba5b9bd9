// A size that the processor lacks is an error only in code that is emitted for it.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -aux-triple amdgcn-amd-amdhsa -fsyntax-only -verify=expected,host %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fcuda-is-device -fsyntax-only -verify=expected,device %s

// host-no-diagnostics

#include "Inputs/gpu.h"

inline __host__ __device__ void unused(void *from, void *to) { __builtin_amdgcn_load_to_lds(from, to, 16, 0, 0); }
// device-error@+2 {{invalid size value}}
// device-note@+1 {{size must be 1, 2, or 4}}
__device__ void emitted(void *from, void *to) { __builtin_amdgcn_load_to_lds(from, to, 16, 0, 0); }
