// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s --implicit-check-not=@sign

static __attribute__((always_inline)) int sign(int x) {
  if (x < 0)
    return -1;
  return 1;
}

// CHECK-LABEL: @caller(
// CHECK-NEXT: entry:
// CHECK-NEXT: %retval.i = alloca i32
// CHECK-NEXT: %x.addr.i = alloca i32
// CHECK-NEXT: %n.addr = alloca i32
// CHECK: br i1 %cmp.i, label %if.then.i, label %if.end.i
// CHECK: sign.exit:
// CHECK-NEXT: load i32, ptr %retval.i
int caller(int n) { return sign(n); }
