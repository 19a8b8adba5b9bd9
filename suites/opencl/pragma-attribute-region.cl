// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

#pragma clang attribute push (__attribute__((overloadable)), apply_to = function)
// CHECK: define {{.*}} @_Z5halvei(
int halve(int x) { return x / 2; }
// CHECK: define {{.*}} @_Z5halvef(
float halve(float x) { return x / 2; }
#pragma clang attribute pop

// CHECK: define {{.*}} @plain(
int plain(int x) { return x; }
