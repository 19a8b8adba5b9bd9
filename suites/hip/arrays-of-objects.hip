// The elements of an array are constructed forwards and destroyed backwards.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Lane { __device__ Lane(); __device__ ~Lane(); int id; };

// CHECK: %arrayctor.end = getelementptr inbounds %struct.Lane, ptr %array.begin, i64 6
// CHECK: call void @_ZN4LaneC1Ev({{.*}} %arrayctor.cur)
// CHECK-NEXT: %arrayctor.next = getelementptr inbounds %struct.Lane, ptr %arrayctor.cur, i64 1
// CHECK: %arraydestroy.element = getelementptr inbounds %struct.Lane, ptr %arraydestroy.elementPast, i64 -1
// CHECK-NEXT: call void @_ZN4LaneD1Ev({{.*}} %arraydestroy.element)
__global__ void sweep() { Lane lanes[2][3]; }
