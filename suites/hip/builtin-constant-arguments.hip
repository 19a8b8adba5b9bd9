// In C++ any constant expression can be an immediate operand.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx90a -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

constexpr int doubled(int n) { return 2 * n; }
struct Timing { static constexpr int ticks = 3; };

template <int N> __device__ void nap() { __builtin_amdgcn_s_sleep(N); }

__device__ void naps(int late) {
  const int early = doubled(Timing::ticks);
  nap<early>();
  __builtin_amdgcn_s_sleep(doubled(early));
  // expected-error@+1 {{argument to '__builtin_amdgcn_s_sleep' must be a constant integer}}
  __builtin_amdgcn_s_sleep(doubled(late));
}
