// Device code that only reads a host constant uses a private copy of it.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s --implicit-check-not=@_ZL7weights{{[^.]}}
#include "Inputs/gpu.h"

constexpr float weights[] = {0.25f, 0.5f, 0.25f};

// CHECK: @_ZL7weights.const = private unnamed_addr addrspace(4) constant [3 x float]
// CHECK: getelementptr inbounds [3 x float], ptr addrspacecast (ptr addrspace(4) @_ZL7weights.const to ptr)
__device__ float weight(int tap) { return weights[tap]; }
