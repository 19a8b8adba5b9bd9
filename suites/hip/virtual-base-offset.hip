// A virtual base is found through the vtable, and only a complete object constructs it.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Budget { __device__ Budget(); int left; };
struct Task : virtual Budget { __device__ Task(); };

// CHECK-LABEL: define {{.*}} @_ZN4TaskC2Ev({{.*}} %vtt)
// CHECK-NOT: @_ZN6BudgetC2Ev
// CHECK-LABEL: define {{.*}} @_ZN4TaskC1Ev(
// CHECK: call void @_ZN6BudgetC2Ev(
__device__ Task::Task() {}

// CHECK-LABEL: define {{.*}} @_Z9remainingR4Task(
// CHECK: %vbase.offset.ptr = getelementptr i8, ptr %vtable, i64 -24
// CHECK: getelementptr inbounds i8, ptr {{%.*}}, i64 %vbase.offset
__device__ int remaining(Task &task) { return task.left; }
