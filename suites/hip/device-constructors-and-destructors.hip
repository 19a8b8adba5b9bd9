// Bases come before members, and are destroyed after them.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Lock { __device__ Lock(); __device__ ~Lock(); int owner; };
struct Timer { __device__ Timer(int); __device__ ~Timer(); int start; };
struct Section : Lock {
  Timer timer;
  __device__ Section() : timer(5) {}
};

// CHECK-LABEL: define dso_local amdgpu_kernel void @_Z5entryv()
// CHECK: call void @_ZN7SectionC1Ev(
// CHECK-NEXT: call void @_ZN7SectionD1Ev(
__global__ void entry() { Section section; }

// CHECK-LABEL: define linkonce_odr void @_ZN7SectionC2Ev(
// CHECK: call void @_ZN4LockC2Ev(
// CHECK: call void @_ZN5TimerC1Ei({{.*}}, i32 noundef 5)
// CHECK-LABEL: define linkonce_odr void @_ZN7SectionD2Ev(
// CHECK: call void @_ZN5TimerD1Ev(
// CHECK: call void @_ZN4LockD2Ev(
