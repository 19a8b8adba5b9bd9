// REQUIRES: cir-support
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s | FileCheck %s

// CHECK-LABEL: cir.func{{.*}} @first_negative(
// CHECK:       cir.for : cond {
// CHECK:         [[MORE:%.*]] = cir.cmp(lt, {{.*}}) : !s32i, !cir.bool
// CHECK-NEXT:    cir.condition([[MORE]])
// CHECK-NEXT:  } body {
// CHECK:         cir.if
// CHECK-NEXT:      cir.break
// CHECK:       } step {
// CHECK:         cir.unary(inc, {{.*}}) nsw
int first_negative(global int *values, int n) {
  int i;
  for (i = 0; i < n; ++i)
    if (values[i] < 0)
      break;
  return i;
}

// CHECK-LABEL: cir.func{{.*}} @halve(
// CHECK:       cir.do {
// CHECK:         cir.shift(right,
// CHECK:       } while {
// CHECK:         cir.cast int_to_bool
void halve(unsigned n) {
  do
    n >>= 1;
  while (n);
}
