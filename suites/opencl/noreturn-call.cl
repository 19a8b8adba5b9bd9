// Nothing follows a call that does not return.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

__attribute__((noreturn)) void stop(void);

// CHECK: call spir_func void @stop()
// CHECK-NEXT: unreachable
// CHECK-NOT: store i32 5
// CHECK: }
void f(global int *out) {
  stop();
  *out = 5;
}
