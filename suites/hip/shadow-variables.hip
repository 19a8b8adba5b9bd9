// The host's copy of a device variable has no value, and is external only under -fgpu-rdc.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s -DLINKAGE='internal global'
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fgpu-rdc -emit-llvm -o - %s | FileCheck %s -DLINKAGE=global
#include "Inputs/gpu.h"

// CHECK: @total = [[LINKAGE]] i32 undef
// CHECK: @table = [[LINKAGE]] [2 x i16] undef
// CHECK: @ordinary = global i32 3
__device__ int total = 1;
__constant__ short table[2] = {1, 2};
int ordinary = 3;
