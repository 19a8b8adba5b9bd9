// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK-LABEL: define dso_local void @_Z19__device_stub__idlev()
// CHECK-NEXT: entry:
// CHECK-NEXT: call i32 @cudaLaunch(ptr @_Z19__device_stub__idlev)
__global__ void idle() {}
