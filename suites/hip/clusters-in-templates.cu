// A processor without clusters is reported at the template, and not again for its instances.
//
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -target-cpu sm_80 -fsyntax-only -verify=old %s
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -target-cpu sm_90 -fsyntax-only -verify=new %s
// new-no-diagnostics

#include "Inputs/gpu.h"

// old-error@+1 {{'cluster_dims' is not supported for this GPU architecture}}
template <int Side> __global__ __attribute__((cluster_dims(Side, Side, 1))) void square() {}
// old-warning@+1 {{maxclusterrank requires sm_90 or higher, CUDA arch provided: sm_80, ignoring 'launch_bounds' attribute}}
template <int Rank> __global__ __launch_bounds__(64, 1, Rank) void ranked() {}
template __global__ void square<2>();
template __global__ void ranked<4>();
