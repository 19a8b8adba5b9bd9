// The members of a union share its address.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK: store float %{{.*}}, ptr %bits, align 4
// CHECK-NEXT: load i32, ptr %bits, align 4
unsigned f(float x) {
  union { float real; unsigned whole; } bits;
  bits.real = x;
  return bits.whole;
}
