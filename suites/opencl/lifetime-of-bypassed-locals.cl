// A variable whose declaration a jump can skip gets no markers.
// RUN: %clang_cc1 -triple spir -disable-llvm-passes -emit-llvm -o - %s | FileCheck %s

// CHECK: @llvm.lifetime.start.p0(ptr %before)
// CHECK-NOT: @llvm.lifetime.{{.*}}(ptr %skipped)
// CHECK: ret void
void f(int n) {
  int before;
  if (n)
    goto after;
  int skipped;
after:
  skipped = 1;
}
