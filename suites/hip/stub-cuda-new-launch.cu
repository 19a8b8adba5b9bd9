// From CUDA 9.2 a stub calls cudaLaunchKernel, and names the kernel by its own address.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -target-sdk-version=9.2 -emit-llvm -o - %s | FileCheck %s --implicit-check-not=@_Z3addii
// RUN: %clang_cc1 -triple x86_64-linux-gnu -target-sdk-version=12.3 -emit-llvm -o - %s | FileCheck %s --implicit-check-not=@_Z3addii
#include "Inputs/gpu.h"

// CHECK: define dso_local void @[[STUB:_Z18__device_stub__addii]](
// CHECK: alloca ptr, i64 2, align 16
// CHECK: call i32 @__cudaPopCallConfiguration(
// CHECK: call noundef i32 @cudaLaunchKernel(ptr noundef @[[STUB]],
__global__ void add(int a, int b) {}
