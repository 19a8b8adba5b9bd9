// Each argument is placed at its own alignment, and a failure skips the launch.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -target-sdk-version=9.1 -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: %[[STATUS:.+]] = call i32 @cudaSetupArgument(ptr %a.addr, i64 1, i64 0)
// CHECK-NEXT: %[[OK:.+]] = icmp eq i32 %[[STATUS]], 0
// CHECK-NEXT: br i1 %[[OK]], label %setup.next, label %setup.end
// CHECK: @cudaSetupArgument(ptr %b.addr, i64 2, i64 2)
// CHECK: @cudaSetupArgument(ptr %c.addr, i64 8, i64 8)
// CHECK: @cudaSetupArgument(ptr %d.addr, i64 1, i64 16)
// CHECK: @cudaLaunch(ptr @_Z19__device_stub__packcsdc)
__global__ void pack(char a, short b, double c, char d) {}
