// A jump out of a scope goes through the end of its lives, and a switch sends it on.
// RUN: %clang_cc1 -triple spir -disable-llvm-passes -emit-llvm -o - %s | FileCheck %s

int next(void);

// CHECK: if.then:
// CHECK-NEXT: store i32 [[BREAK:[0-9]+]], ptr %cleanup.dest.slot
// CHECK-NEXT: br label %cleanup
// CHECK: cleanup:
// CHECK-NEXT: @llvm.lifetime.end.p0(ptr %x)
// CHECK: switch i32 %cleanup.dest, label %unreachable [
// CHECK-NEXT: i32 0, label %cleanup.cont
// CHECK-NEXT: i32 [[BREAK]], label %while.end
void f(int n) {
  while (n--) {
    int x = next();
    if (x)
      break;
  }
}
