// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

__global__ void __launch_bounds__(256) threads() {}
__global__ void __launch_bounds__(2 * 64, 3) blocks() {}

// CHECK: attributes #0 = {{.*}} "nvvm.maxntid"="256" "stack-protector
// CHECK: attributes #1 = {{.*}} "nvvm.maxntid"="128" "nvvm.minctasm"="3"
