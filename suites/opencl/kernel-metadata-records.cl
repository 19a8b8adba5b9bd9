// RUN: %clang_cc1 -triple spir64 -emit-llvm -O0 -o - %s | FileCheck %s

struct cell { int mass; };
typedef struct cell cell_t;
typedef struct { float x; } point;
enum mode { fast };

// CHECK: @records({{.*}} !kernel_arg_type ![[WRITTEN:[0-9]+]] !kernel_arg_base_type ![[BASE:[0-9]+]]
// CHECK: ![[WRITTEN]] = !{!"struct cell", !"cell_t*", !"point", !"enum mode"}
// CHECK: ![[BASE]] = !{!"struct cell", !"struct cell*", !"point", !"enum mode"}
kernel void records(struct cell a, global cell_t *b, point c, enum mode d) {}
