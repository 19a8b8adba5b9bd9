// An access is as aligned as its offset within the object allows.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

typedef struct __attribute__((packed)) { char tag; int value; } Packed;

void f(global Packed *p, int i) {
  __attribute__((aligned(16))) short row[16];
  // CHECK: store i16 1, ptr %{{.*}}, align 16
  row[8] = 1;
  // CHECK: store i16 2, ptr %{{.*}}, align 4
  row[2] = 2;
  // CHECK: store i16 3, ptr %{{.*}}, align 2
  row[i] = 3;
  // CHECK: store i32 4, ptr addrspace(1) %value, align 1
  p->value = 4;
}
