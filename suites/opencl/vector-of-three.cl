// Three lanes are accessed as four, except where AMDGPU has a 96-bit access.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -O0 -emit-llvm -o - %s | FileCheck %s --check-prefix=AMDGPU

typedef float float3 __attribute__((ext_vector_type(3)));

// CHECK: load <4 x float>, ptr addrspace(1) %{{.*}}, align 16
// CHECK: store <4 x float> %{{.*}}, ptr addrspace(1) %{{.*}}, align 16
// AMDGPU: load <3 x float>, ptr addrspace(1) %{{.*}}, align 16
// AMDGPU: store <3 x float> %{{.*}}, ptr addrspace(1) %{{.*}}, align 16
void copy(global float3 *to, global float3 *from) { *to = *from; }
