// An implicit copy constructor moves each run of plain fields with one memcpy.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Counted { __device__ Counted(const Counted &); int uses; };
struct Ray { float x, y, z; Counted owner; short depth; char tag[2]; };

__device__ Ray clone(const Ray &ray) { return ray; }

// CHECK-LABEL: define linkonce_odr void @_ZN3RayC2ERKS_(
// CHECK: call void @llvm.memcpy.{{.*}} %x, {{.*}} i64 12, i1 false)
// CHECK: call void @_ZN7CountedC1ERKS_(
// CHECK: call void @llvm.memcpy.{{.*}} %depth, {{.*}} i64 4, i1 false)
// CHECK-NEXT: ret void
