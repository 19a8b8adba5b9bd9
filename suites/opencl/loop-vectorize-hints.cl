// A width asks for vectorisation, and disabling it is a width of one.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

void f(int n) {
#pragma clang loop vectorize_width(8)
  while (n--) {}
#pragma clang loop vectorize(disable)
  while (n--) {}
}
// CHECK: !{!"llvm.loop.vectorize.width", i32 8}
// CHECK: !{!"llvm.loop.vectorize.enable", i1 true}
// CHECK: !{!"llvm.loop.vectorize.width", i32 1}
