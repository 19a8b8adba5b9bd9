// On x86-64 a struct of an odd size goes through a padded copy.
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -O0 -emit-llvm -o - %s | FileCheck %s

typedef struct { int x, y, z; } Point;

// CHECK: define {{.*}} { i64, i32 } @same(i64 %p.coerce0, i32 %p.coerce1)
// CHECK: @llvm.memcpy.p0.p0.i64(ptr align 4 %p, ptr align 4 %coerce, i64 12,
// CHECK: load { i64, i32 }, ptr %retval.coerce
Point same(Point p) { return p; }
