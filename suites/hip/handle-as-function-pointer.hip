// A pointer to a kernel is its handle, so a launch through one loads the stub first.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fhip-new-launch-api -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

__global__ void work() {}

// CHECK: @chosen = global ptr @_Z4workv
void (*chosen)() = work;

// CHECK: kcall.configok:
// CHECK-NEXT: %[[HANDLE:.+]] = load ptr, ptr @chosen
// CHECK-NEXT: %[[STUB:.+]] = load ptr, ptr %[[HANDLE]]
// CHECK-NEXT: call void %[[STUB]]()
void start() { chosen<<<1, 1>>>(); }
