// With -fgpu-allow-device-init, a kernel runs the constructors of device variables.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fgpu-allow-device-init -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Seed { __device__ Seed(int); };
__device__ Seed seed(9);

// CHECK: call void @_ZN4SeedC1Ei({{.*}} @seed to ptr), i32 noundef 9)
// CHECK: define internal amdgpu_kernel void @_GLOBAL__sub_I_device_initializers_kernel.hip() [[ATTRS:#[0-9]+]]
// CHECK-NEXT: entry:
// CHECK-NEXT: call void @__cxx_global_var_init()
// CHECK: attributes [[ATTRS]] = {{.*}} "device-init"
