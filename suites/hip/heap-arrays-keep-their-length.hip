// An array of objects with destructors stores its length before its elements.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Slot { __device__ ~Slot(); int key; };

// CHECK-LABEL: define {{.*}} @_Z4makev(
// CHECK: %call = call {{.*}} @_Znam(i64 noundef 28)
// CHECK-NEXT: store i64 5, ptr %call
// CHECK-NEXT: getelementptr inbounds i8, ptr %call, i64 8
__device__ Slot *make() { return new Slot[5]; }

// CHECK-LABEL: define {{.*}} @_Z4dropP4Slot(
// CHECK: [[START:%.*]] = getelementptr inbounds i8, ptr {{%.*}}, i64 -8
// CHECK: call void @_ZN4SlotD1Ev(
// CHECK: call void @_ZdaPvm(ptr noundef [[START]],
__device__ void drop(Slot *slots) { delete[] slots; }

// CHECK-LABEL: define {{.*}} @_Z5plainv(
// CHECK: @_Znam(i64 noundef 20)
__device__ int *plain() { return new int[5]; }
