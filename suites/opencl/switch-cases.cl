// Adjacent labels share a block, and a missing default goes to the end.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK: switch i32 %{{.*}}, label %sw.epilog [
// CHECK-NEXT: i32 1, label %sw.bb
// CHECK-NEXT: i32 -2, label %sw.bb
// CHECK-NEXT: i32 5, label %sw.bb1
// CHECK-NEXT: i32 6, label %sw.bb1
// CHECK-NEXT: ]
// CHECK: store i32 10
// CHECK-NEXT: br label %sw.bb1
void f(int x) {
  switch (x) {
  case 1:
  case -2:
    x = 10;
  case 5 ... 6:
    x = 20;
  }
}
