// A temporary that only one branch makes is destroyed under a flag.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Probe { __device__ Probe(); __device__ ~Probe(); __device__ bool hit() const; };

// CHECK: store i1 false, ptr addrspace(5) %cleanup.cond
// CHECK: land.rhs:
// CHECK-NEXT: call void @_ZN5ProbeC1Ev(
// CHECK-NEXT: store i1 true, ptr addrspace(5) %cleanup.cond
// CHECK: br i1 %cleanup.is_active, label %cleanup.action, label %cleanup.done
// CHECK: cleanup.action:
// CHECK-NEXT: call void @_ZN5ProbeD1Ev(
__device__ bool search(bool wanted) { return wanted && Probe().hit(); }
