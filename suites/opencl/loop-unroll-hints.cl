// An unroll hint becomes metadata on the branch back to the top.
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

void f(int n) {
  // CHECK: br label %for.cond, !llvm.loop ![[ANY:[0-9]+]]
  __attribute__((opencl_unroll_hint)) for (; n; n--) {}
  // CHECK: br label %while.cond, !llvm.loop ![[SIX:[0-9]+]]
  __attribute__((opencl_unroll_hint(6))) while (n--) {}
  // CHECK: label %do.body, label %do.end, !llvm.loop ![[NEVER:[0-9]+]]
  __attribute__((opencl_unroll_hint(1))) do {} while (n--);
}
// CHECK: ![[ANY]] = distinct
// CHECK-NEXT: !{!"llvm.loop.unroll.enable"}
// CHECK: ![[SIX]] = distinct
// CHECK-NEXT: !{!"llvm.loop.unroll.count", i32 6}
// CHECK: ![[NEVER]] = distinct
// CHECK-NEXT: !{!"llvm.loop.unroll.disable"}
