// restrict is the pointer's, const and volatile are the pointee's, and a value has none.
// RUN: %clang_cc1 -triple spir64 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @qualified({{.*}} !kernel_arg_type_qual ![[QUALS:[0-9]+]]
// CHECK: ![[QUALS]] = !{!"restrict const volatile", !"", !"const", !"volatile", !""}
kernel void qualified(volatile const global int *restrict all, global int *const own, constant int *implied,
                      volatile local int *shared, const volatile int value) {}
