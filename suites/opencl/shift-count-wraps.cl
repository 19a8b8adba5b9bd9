// A shift count is taken modulo the width of the value after promotion.
// RUN: %clang_cc1 -triple spir64 -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: @wide(
// CHECK: %sh_prom = zext i32 %{{.*}} to i64
// CHECK: %shl.mask = and i64 %sh_prom, 63
long wide(long x, int n) { return x << n; }

// CHECK-LABEL: @promoted(
// CHECK: %shr.mask = and i32 %{{.*}}, 31
// CHECK: ashr i32 %conv, %shr.mask
int promoted(char x, int n) { return x >> n; }

// CHECK-LABEL: @known(
// CHECK: lshr i32 %{{.*}}, 3
unsigned known(unsigned x) { return x >> 35; }
