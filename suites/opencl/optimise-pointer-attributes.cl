// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s

// CHECK: @copy(ptr addrspace(1) noundef writeonly captures(none) initializes((0, 8)) %to,
// CHECK-SAME: ptr addrspace(1) noundef readonly captures(none) %from,
// CHECK-SAME: ptr addrspace(1) noundef readnone captures(none) %spare) local_unnamed_addr #[[COPY:[0-9]+]]
void copy(global int *to, global int *from, global int *spare) { to[0] = *from; to[1] = 0; }

// CHECK: @sometimes(ptr addrspace(1) noundef writeonly captures(none) %to,
void sometimes(global int *to, int when) { if (when) *to = 1; }

// CHECK: @keep(ptr addrspace(1) noundef %p,
void keep(global int *p, global int *global *slot) { *slot = p; }

// CHECK: attributes #[[COPY]] = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
