// When optimising, lives end in the reverse of the order in which they start.
// RUN: %clang_cc1 -triple spir -disable-llvm-passes -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s --check-prefix=PLAIN

// PLAIN: define
// PLAIN-NOT: llvm.lifetime

// CHECK: @llvm.lifetime.start.p0(ptr %outer)
// CHECK: @llvm.lifetime.start.p0(ptr %inner)
// CHECK: @llvm.lifetime.end.p0(ptr %inner)
// CHECK: @llvm.lifetime.start.p0(ptr %last)
// CHECK: @llvm.lifetime.end.p0(ptr %last)
// CHECK: @llvm.lifetime.end.p0(ptr %outer)
void f(void) {
  int outer;
  { int inner; }
  int last;
}
