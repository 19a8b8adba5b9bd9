// Under -fgpu-rdc both sides agree on a name that no other unit has.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fgpu-rdc -cuid=seven -emit-llvm -o %t.device %s
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fgpu-rdc -cuid=seven -emit-llvm -o %t.host %s
// RUN: cat %t.device %t.host | FileCheck %s
#include "Inputs/gpu.h"

static __device__ int state;
static __global__ void work(int *) {}
void start() { work<<<1, 1>>>(&state); }

// CHECK: @_ZL5state.static.[[ID:[0-9a-f]+]] = addrspace(1)
// CHECK: define weak_odr amdgpu_kernel void @_ZL4workPi.intern.[[ID]](
// CHECK: c"_ZL4workPi.intern.[[ID]]\00"
// CHECK: c"_ZL5state.static.[[ID]]\00"
