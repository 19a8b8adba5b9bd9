// CUDA registers nothing until it has an image to embed.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s --check-prefix=BARE
// RUN: echo image > %t
// RUN: %clang_cc1 -triple x86_64-linux-gnu -target-sdk-version=10.1 -fcuda-include-gpubinary %t -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

__global__ void work() {}

// BARE: @_Z19__device_stub__workv
// BARE-NOT: __cudaRegister

// CHECK: private constant [{{[0-9]+}} x i8] c"image{{.*}}", section ".nv_fatbin", align 8
// CHECK: @__cudaRegisterFunction(ptr %0, ptr @_Z19__device_stub__workv,
// CHECK: %[[HANDLE:.+]] = call ptr @__cudaRegisterFatBinary(ptr @__cuda_fatbin_wrapper)
// CHECK: call void @__cuda_register_globals(ptr %[[HANDLE]])
// CHECK-NEXT: call void @__cudaRegisterFatBinaryEnd(ptr %[[HANDLE]])
