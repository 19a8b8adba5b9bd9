// RUN: %clang_cc1 -triple spir64 -emit-llvm -O0 -o - %s | FileCheck %s

typedef unsigned short count;
typedef count tally;
typedef global float *buffer;

// CHECK: @named({{.*}} !kernel_arg_type ![[WRITTEN:[0-9]+]] !kernel_arg_base_type ![[BASE:[0-9]+]]
// CHECK: ![[WRITTEN]] = !{!"count", !"tally*", !"float*"}
// CHECK: ![[BASE]] = !{!"ushort", !"ushort*", !"float*"}
kernel void named(count a, global tally *b, buffer c) {}
