// With the new driver, entries in a section take the place of registration code.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fgpu-rdc --offload-new-driver -emit-llvm -o - %s | FileCheck %s --implicit-check-not=__hipRegister
#include "Inputs/gpu.h"

// CHECK: @.offloading.entry._Z4workv = weak constant {{.*}} i16 4, i32 0, ptr @_Z4workv, {{.*}} section "llvm_offload_entries"
// CHECK: @.offloading.entry.table = weak constant {{.*}} i16 4, i32 16, ptr @table, ptr @{{[^,]+}}, i64 12,
__global__ void work() {}
__constant__ float table[3];
