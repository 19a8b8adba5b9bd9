// The loop that destroys an array is entered from the block that computed the result.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s

struct Lock {
  ~Lock();
};

// CHECK-LABEL: define {{.*}} @_Z5countv(
// CHECK: phi ptr [ %{{[0-9]+}}, %entry ], [ %arraydestroy.element, %arraydestroy.body ]
int count() {
  Lock locks[2];
  return 2;
}
