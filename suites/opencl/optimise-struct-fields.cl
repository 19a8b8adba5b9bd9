// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s --implicit-check-not=alloca

typedef struct { int low; float weight; int high; } Range;

// CHECK-LABEL: @width(
// CHECK-NEXT: entry:
// CHECK-NEXT: %sub = sub nsw i32 %b, %a
// CHECK-NEXT: ret i32 %sub
int width(int a, int b) {
  Range first = {a, 0.5f, b};
  Range copy = first;
  return copy.high - copy.low;
}

// CHECK-LABEL: @top_byte(
// CHECK: lshr i32 %x, 24
unsigned top_byte(unsigned x) {
  union { unsigned whole; unsigned char bytes[4]; } u = {x};
  return u.bytes[3];
}
