// The host registers a kernel under the name that the device gives it, closure type included.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s --check-prefix=DEVICE
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s --check-prefix=HOST
#include "Inputs/gpu.h"

template <class F> __global__ void apply(F f) { f(1); }
void start(int *out) { apply<<<1, 1>>>([=](int i) { out[i] = i; }); }

// DEVICE: define amdgpu_kernel void @_Z5applyIZ5startPiEUliE_EvT_(ptr addrspace(1) %f.coerce)
// DEVICE: define internal void @_ZZ5startPiENKUliE_clEi(
// HOST: c"_Z5applyIZ5startPiEUliE_EvT_\00"
