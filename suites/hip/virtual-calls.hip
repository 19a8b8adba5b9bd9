// A virtual call goes through the vtable, unless its target is named or known.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Shape { __device__ virtual int sides(); __device__ virtual int corners(); };
struct Square final : Shape { __device__ int corners() override; };

// CHECK-LABEL: define {{.*}} @_Z7unknownR5Shape(
// CHECK: %vfn = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %vtable, i64 1
__device__ int unknown(Shape &shape) { return shape.corners(); }

// CHECK-LABEL: define {{.*}} @_Z5namedR5Shape(
// CHECK: call noundef i32 @_ZN5Shape7cornersEv(
__device__ int named(Shape &shape) { return shape.Shape::corners(); }

// CHECK-LABEL: define {{.*}} @_Z5knownP6Square(
// CHECK: call noundef i32 @_ZN6Square7cornersEv(
__device__ int known(Square *square) { return square->corners(); }
