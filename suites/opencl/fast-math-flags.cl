// Each relaxation of floating-point rules shows on the instructions.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple spir -O0 -menable-no-infs -menable-no-nans -emit-llvm -o - %s | FileCheck %s --check-prefix=FINITE
// RUN: %clang_cc1 -triple spir -O0 -cl-fast-relaxed-math -emit-llvm -o - %s | FileCheck %s --check-prefix=FAST

// CHECK: fcmp olt float
// CHECK: fsub float
// FINITE: fcmp nnan ninf olt float
// FINITE: fsub nnan ninf float
// FAST: fcmp fast olt float
// FAST: fsub fast float
float distance(float a, float b) { return a < b ? b - a : a - b; }
