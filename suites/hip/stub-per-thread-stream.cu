// RUN: %clang_cc1 -triple x86_64-linux-gnu -target-sdk-version=11.0 -fgpu-default-stream=per-thread -emit-llvm -o - %s | FileCheck %s --check-prefix=CUDA
// RUN: %clang_cc1 -triple x86_64-linux-gnu -x hip -fhip-new-launch-api -fgpu-default-stream=per-thread -emit-llvm -o - %s | FileCheck %s --check-prefix=HIP
#include "Inputs/gpu.h"

// CUDA: call noundef i32 @cudaLaunchKernel_ptsz(
// HIP: call noundef i32 @hipLaunchKernel_spt(
__global__ void step(int n) {}
