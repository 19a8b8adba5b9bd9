// A field is tagged with its struct and offset, and a member of a union may alias anything.
// RUN: %clang_cc1 -triple spir -disable-llvm-passes -emit-llvm -o - %s | FileCheck %s

struct Node { int id; float weight; union { int a; short b; } either; };

void f(global struct Node *node) {
  // CHECK: store float 1.0{{.*}}, !tbaa ![[WEIGHT:[0-9]+]]
  node->weight = 1;
  // CHECK: store i16 2, {{.*}}, !tbaa ![[ANY:[0-9]+]]
  node->either.b = 2;
}
// CHECK-DAG: ![[CHAR:[0-9]+]] = !{!"omnipotent char",
// CHECK-DAG: ![[FLOAT:[0-9]+]] = !{!"float", ![[CHAR]], i64 0}
// CHECK-DAG: ![[NODE:[0-9]+]] = !{!"Node", !{{[0-9]+}}, i64 0, ![[FLOAT]], i64 4, ![[CHAR]], i64 8}
// CHECK-DAG: ![[WEIGHT]] = !{![[NODE]], ![[FLOAT]], i64 4}
// CHECK-DAG: ![[ANY]] = !{![[CHAR]], ![[CHAR]], i64 0}
