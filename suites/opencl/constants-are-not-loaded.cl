// The value of a const variable with a constant initialiser is used directly.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

int f(void) {
  const int limit = 12;
  const volatile int sensor = 3;
  // CHECK: [[SENSOR:%.*]] = load volatile i32, ptr %sensor
  // CHECK-NEXT: add nsw i32 12, [[SENSOR]]
  return limit + sensor;
}
