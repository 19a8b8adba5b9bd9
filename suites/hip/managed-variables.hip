// Both sides reach a managed variable through a pointer that the runtime sets.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s --check-prefixes=CHECK,HOST
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s --check-prefixes=CHECK,DEVICE
#include "Inputs/gpu.h"

// HOST: @level.managed = internal global i32 5
// HOST: @level = internal externally_initialized global ptr null
// DEVICE: @level.managed = addrspace(1) externally_initialized global i32 5
// DEVICE: @level = addrspace(1) externally_initialized global ptr addrspace(1) null
__managed__ int level = 5;

// CHECK: %ld.managed = load ptr{{.*}} @level, align 4
// HOST: @__hipRegisterManagedVar(ptr %0, ptr @level, ptr @level.managed, ptr @0, i64 4, i32 4)
__host__ __device__ int read() { return level; }
