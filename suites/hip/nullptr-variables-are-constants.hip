// A nullptr_t has one value, so a test of a variable of that type is decided at compile time.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -w -emit-llvm -o - %s | FileCheck %s

using nullptr_t = decltype(nullptr);

// CHECK-LABEL: define {{.*}}both
// CHECK-NOT: br
// CHECK: ret i1 false
bool both(nullptr_t null, int i) { return null && i; }

// CHECK-LABEL: define {{.*}}either
// CHECK-NOT: br
// CHECK: [[TRUTH:%.*]] = icmp ne i32
// CHECK-NEXT: ret i1 [[TRUTH]]
bool either(nullptr_t null, int i) { return null || i; }
