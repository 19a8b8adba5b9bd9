// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s --implicit-check-not='store i32'

// CHECK-LABEL: @overwritten(
// CHECK: store i32 2
void overwritten(global int *p) { *p = 1; *p = 2; }

void look(void);

// CHECK-LABEL: @seen_between(
// CHECK: store i32 1
// CHECK: store i32 2
void seen_between(global int *p) { *p = 1; look(); *p = 2; }

// CHECK-LABEL: @device_register(
// CHECK: store volatile i32 1
// CHECK: store volatile i32 2
void device_register(volatile global int *p) { *p = 1; *p = 2; }
