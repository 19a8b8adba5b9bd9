// A kernel's local and constant variables are globals named after it.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK: @k.shared = internal addrspace(3) global i32 undef, align 4
// CHECK: @k.table = internal addrspace(2) constant [2 x i16] [i16 3, i16 4], align 2
kernel void k(int i) {
  local int shared;
  constant short table[] = {3, 4};
  // CHECK-NOT: %shared = alloca
  // CHECK: getelementptr inbounds [2 x i16], ptr addrspace(2) @k.table
  // CHECK: store i32 %conv, ptr addrspace(3) @k.shared
  shared = table[i];
}
