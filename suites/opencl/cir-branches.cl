// REQUIRES: cir-support
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s | FileCheck %s

// CHECK-LABEL: cir.func{{.*}} @weight(
// CHECK:       cir.switch ({{.*}} : !s32i) {
// CHECK-NEXT:    cir.case(equal, [#cir.int<4> : !s32i]) {
// CHECK:           cir.break
// CHECK:         cir.case(default, []) {
// CHECK:           cir.ternary({{.*}}, true {
// CHECK:           }, false {
// CHECK-NEXT:        [[NO:%.*]] = cir.const #false
// CHECK-NEXT:        cir.yield [[NO]] : !cir.bool
int weight(int kind, int low, int high) {
  switch (kind) {
  case 4:
    low = high;
    break;
  default:
    low = low > 0 && high > 0;
  }
  return low;
}
