// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s

// Another work item may write the cell while this one waits.
// CHECK-LABEL: @exchange(
// CHECK: store i32 %x, ptr addrspace(3) %cell
// CHECK: call void @llvm.amdgcn.s.barrier()
// CHECK-NEXT: load i32, ptr addrspace(3) %cell
int exchange(local int *cell, int x) {
  *cell = x;
  __builtin_amdgcn_s_barrier();
  return *cell;
}

// A vote depends on which lanes reach it, so it stays behind its branch.
// CHECK-LABEL: @vote(
// CHECK: br i1
// CHECK: call i64 @llvm.amdgcn.icmp
unsigned long vote(int a, int b) { return a > 0 ? __builtin_amdgcn_sicmp(a, b, 32) : 0; }
