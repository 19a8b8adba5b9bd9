// A pipe is described by its element.
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s

typedef unsigned packet;

// CHECK: @pipes({{.*}} !kernel_arg_addr_space ![[SPACES:[0-9]+]] !kernel_arg_access_qual ![[ACCESS:[0-9]+]] !kernel_arg_type ![[WRITTEN:[0-9]+]] !kernel_arg_base_type ![[BASE:[0-9]+]] !kernel_arg_type_qual ![[QUALS:[0-9]+]]
// CHECK: ![[SPACES]] = !{i32 1, i32 1}
// CHECK: ![[ACCESS]] = !{!"read_only", !"write_only"}
// CHECK: ![[WRITTEN]] = !{!"float", !"packet"}
// CHECK: ![[BASE]] = !{!"float", !"uint"}
// CHECK: ![[QUALS]] = !{!"pipe", !"pipe"}
kernel void pipes(pipe float in, write_only pipe packet out) {}
