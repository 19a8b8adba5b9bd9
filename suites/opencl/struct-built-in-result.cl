// The one local that a function returns is built where the caller wants it.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

typedef struct { int a[8]; } Row;

// CHECK-LABEL: define {{.*}} @make(
// CHECK-NOT: alloca %struct.Row
// CHECK: getelementptr inbounds nuw %struct.Row, ptr %agg.result
// CHECK-NOT: memcpy
// CHECK: ret void
Row make(void) {
  Row row;
  row.a[0] = 1;
  return row;
}
