// RUN: %clang_cc1 -triple spir -O0 -w -emit-llvm -o - %s | FileCheck %s --implicit-check-not='ret void'

// CHECK-LABEL: @stop(
// CHECK:       unreachable
__attribute__((noreturn)) void stop(int early) {
  if (early)
    return;
}
