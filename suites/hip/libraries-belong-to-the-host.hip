// Only the host's module depends on the libraries that a pragma names.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s --check-prefix=DEVICE
#include "Inputs/gpu.h"

#pragma comment(lib, "solver")

// CHECK: !llvm.dependent-libraries = !{[[LIBRARY:![0-9]+]]}
// CHECK: [[LIBRARY]] = !{!"solver"}

// DEVICE: target triple
// DEVICE-NOT: solver
