// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s -DMOST=1024
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device --gpu-max-threads-per-block=512 -emit-llvm -o - %s | FileCheck %s -DMOST=512
#include "Inputs/gpu.h"

// CHECK: @_Z5plainv() #[[PLAIN:[0-9]+]]
// CHECK: @_Z7boundedv() #[[BOUNDED:[0-9]+]]
__global__ void plain() {}
__attribute__((amdgpu_flat_work_group_size(32, 128), amdgpu_waves_per_eu(2, 4))) __global__ void bounded() {}

// CHECK: attributes #[[PLAIN]] = {{.*}} "amdgpu-flat-work-group-size"="1,[[MOST]]" {{.*}} "uniform-work-group-size"="true"
// CHECK: attributes #[[BOUNDED]] = {{.*}} "amdgpu-flat-work-group-size"="32,128" "amdgpu-waves-per-eu"="2,4"
