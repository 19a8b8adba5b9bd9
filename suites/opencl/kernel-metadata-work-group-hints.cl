// RUN: %clang_cc1 -triple spir64 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @hinted() {{.*}} !vec_type_hint ![[TYPE:[0-9]+]] !work_group_size_hint ![[HINT:[0-9]+]] !reqd_work_group_size ![[SIZE:[0-9]+]]
// CHECK: ![[TYPE]] = !{i16 poison, i32 0}
// CHECK: ![[HINT]] = !{i32 16, i32 2, i32 1}
// CHECK: ![[SIZE]] = !{i32 8, i32 4, i32 2}
__attribute__((reqd_work_group_size(8, 4, 2), work_group_size_hint(16, 2, 1), vec_type_hint(unsigned short)))
kernel void hinted(void) {}
