// A temporary lives to the end of its full expression, or as long as the reference that it is bound to.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Token { __device__ Token(int); __device__ ~Token(); };
__device__ void spend(const Token &, const Token &);
__device__ void tick();

// CHECK-LABEL: define {{.*}} @_Z5briefv(
// CHECK: call void @_ZN5TokenC1Ei({{.*}} [[FIRST:%[a-z0-9.]+]], i32 noundef 1)
// CHECK-NEXT: call void @_ZN5TokenC1Ei({{.*}} [[SECOND:%[a-z0-9.]+]], i32 noundef 2)
// CHECK-NEXT: call void @_Z5spend
// CHECK-NEXT: call void @_ZN5TokenD1Ev({{.*}} [[SECOND]])
// CHECK-NEXT: call void @_ZN5TokenD1Ev({{.*}} [[FIRST]])
// CHECK-NEXT: call void @_Z4tickv()
__device__ void brief() {
  spend(1, 2);
  tick();
}

// CHECK-LABEL: define {{.*}} @_Z4keptv(
// CHECK-NOT: @_ZN5TokenD1Ev
// CHECK: call void @_Z4tickv()
// CHECK-NEXT: call void @_ZN5TokenD1Ev(
__device__ void kept() {
  const Token &held = 3;
  tick();
}
