// A local that every return names is the result itself, and is destroyed only if it is not returned.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Tile { __device__ Tile(); __device__ Tile(const Tile &); __device__ ~Tile(); float cell[4]; };

// CHECK: define {{.*}} @_Z5blankv({{.*}} sret(%struct.Tile) align 4 %agg.result)
// CHECK: call void @_ZN4TileC1Ev({{.*}} %agg.result.ascast)
// CHECK-NOT: @_ZN4TileC1ERKS_
// CHECK: br i1 %nrvo.val, label %nrvo.skipdtor, label %nrvo.unused
// CHECK: nrvo.unused:
// CHECK-NEXT: call void @_ZN4TileD1Ev({{.*}} %agg.result.ascast)
__device__ Tile blank() {
  Tile tile;
  return tile;
}
