// A static local on the host is initialised once, under a lock unless that is turned off.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fno-threadsafe-statics -emit-llvm -o - %s | FileCheck %s --check-prefix=PLAIN
#include "Inputs/gpu.h"

int query();
int devices() {
  static int count = query();
  return count;
}

// CHECK: @_ZGVZ7devicesvE5count = internal global i64 0
// CHECK: load atomic i8, ptr @_ZGVZ7devicesvE5count acquire
// CHECK: call i32 @__cxa_guard_acquire(
// CHECK: call noundef i32 @_Z5queryv()
// CHECK: call void @__cxa_guard_release(

// PLAIN: @_ZGVZ7devicesvE5count = internal global i8 0
// PLAIN-NOT: __cxa_guard
// PLAIN: store i8 1, ptr @_ZGVZ7devicesvE5count
