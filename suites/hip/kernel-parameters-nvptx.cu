// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Range { int from, to; };

// CHECK: define dso_local ptx_kernel void @entry(ptr noundef %p, ptr noundef byval(%struct.Range) align 4 %r, i8 noundef signext %c)
extern "C" __global__ void entry(int *p, Range r, char c) {}

// CHECK: define dso_local %struct.Range @whole()
extern "C" __device__ Range whole() { return {0, 9}; }
