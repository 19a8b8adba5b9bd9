// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s --check-prefix=WHOLE
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fgpu-rdc -emit-llvm -o - %s | FileCheck %s --check-prefix=RDC
#include "Inputs/gpu.h"

template <class T> __device__ void helper() {}
template __device__ void helper<int>();
template <class T> __global__ void entry() {}
template __global__ void entry<int>();

// WHOLE: define internal void @_Z6helperIiEvv()
// WHOLE: define amdgpu_kernel void @_Z5entryIiEvv()
// RDC: define weak_odr void @_Z6helperIiEvv()
// RDC: define weak_odr amdgpu_kernel void @_Z5entryIiEvv()
