// With -fgpu-exclude-wrong-side-overloads, a better match on the wrong side loses.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fgpu-exclude-wrong-side-overloads -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fgpu-exclude-wrong-side-overloads -fsyntax-only -verify %s
// expected-no-diagnostics

#include "Inputs/gpu.h"

__host__ char scale(int);
__host__ __device__ long scale(float);

__host__ __device__ void both() {
  auto result = scale(1);
#ifdef __HIP_DEVICE_COMPILE__
  static_assert(sizeof(result) == sizeof(long), "");
#else
  static_assert(sizeof(result) == sizeof(char), "");
#endif
}
