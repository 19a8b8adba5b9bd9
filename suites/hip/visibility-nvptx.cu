// Promotion to protected is AMDGPU's rule alone.
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -fvisibility=hidden -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @counter = hidden addrspace(1) externally_initialized global i32 0
__device__ int counter;

// CHECK: define hidden ptx_kernel void @_Z5entryv()
__global__ void entry() {}
