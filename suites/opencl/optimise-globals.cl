// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s --check-prefix=GONE

// GONE-NOT: {{@unwritten|@unread}}

// CHECK-DAG: @counted = {{.*}}local_unnamed_addr addrspace(1) global i32 0
// CHECK-DAG: @exposed = {{(dso_local )?}}addrspace(1) global i32 0
int counted, exposed;
static int unwritten = 5, unread;
void hold(global int *);

// CHECK-LABEL: @touch(
// CHECK: ret i32 5
int touch(int x) {
  counted++;
  unread = x;
  hold(&exposed);
  return unwritten;
}
