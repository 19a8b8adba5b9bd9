// What the compiler evaluates may call a constexpr function of either side.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

__host__ constexpr int width(int n) { return 4 * n; } // expected-note {{'width' declared here}}

__host__ __device__ int tile(int n) {
  int row[width(2)];
  static_assert(width(1) == 4, "");
  enum { Last = width(2) - 1 };
  if constexpr (width(0) == 0)
    row[Last] = 0;
  return width(n); // expected-error {{reference to __host__ function 'width' in __host__ __device__ function}}
}
