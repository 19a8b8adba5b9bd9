// A static device variable becomes external if the host names it, and is dropped if nothing does.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s --implicit-check-not=unused
#include "Inputs/gpu.h"

static __device__ int wanted = 2;
static __device__ int unused = 3;
int *find() { return &wanted; }

// CHECK: @_ZL6wanted = addrspace(1) externally_initialized global i32 2
// CHECK: @llvm.compiler.used = {{.*}} @_ZL6wanted
