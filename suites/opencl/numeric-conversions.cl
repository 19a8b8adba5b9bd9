// A conversion follows the sign of whichever side is an integer, and takes one step.
// RUN: %clang_cc1 -triple spir64 -O0 -emit-llvm -o - %s | FileCheck %s

void f(char c, unsigned char uc, unsigned long ul, float x) {
  // CHECK: sext i8 %{{.*}} to i64
  ul = ul + c;
  // CHECK: zext i8 %{{.*}} to i64
  ul = uc;
  // CHECK: uitofp i64 %{{.*}} to float
  x = ul;
  // CHECK: fptosi float %{{.*}} to i8
  c = x;
  // CHECK: fptoui float %{{.*}} to i8
  uc = x;
}
