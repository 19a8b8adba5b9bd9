// A bool is a byte in memory, whose range the optimiser is told.
// RUN: %clang_cc1 -triple spir -disable-llvm-passes -emit-llvm -o - %s | FileCheck %s

// CHECK: %tobool = icmp ne i32
// CHECK: %storedv = zext i1 %tobool to i8
void set(global bool *flag, int x) { *flag = x; }

// CHECK: [[BYTE:%.*]] = load i8, {{.*}} !range ![[RANGE:[0-9]+]], !noundef
// CHECK: trunc i8 [[BYTE]] to i1
bool get(global bool *flag) { return *flag; }
// CHECK: ![[RANGE]] = !{i8 0, i8 2}
