// Pointers are told apart by depth and pointee, but not by sign or address space.
// RUN: %clang_cc1 -triple spir -disable-llvm-passes -emit-llvm -o - %s | FileCheck %s

// CHECK: store ptr addrspace(1) %a, {{.*}} !tbaa ![[INT:[0-9]+]]
// CHECK: store ptr addrspace(3) %b, {{.*}} !tbaa ![[INT]]
// CHECK-DAG: !{!"p1 int",
// CHECK-DAG: !{!"p2 float",
// CHECK-DAG: !{!"any p2 pointer",
void f(global int *a, local unsigned *b, global float **c) {}
