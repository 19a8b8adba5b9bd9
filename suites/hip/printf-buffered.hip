// Buffered printf stores the hash of a constant format, which the module lists, and then the operands.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -mprintf-kind=buffered -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// The control word, the hash, an integer, and "ok" padded to eight bytes.
// CHECK: call ptr addrspace(1) @__printf_alloc(i32 28)
// CHECK: argpush.block:
// CHECK-NEXT: store i32 114,
// CHECK: store i64 7,
// CHECK: store i32 27503,
// CHECK: !llvm.printf.fmts = !{[[FORMAT:![0-9]+]]}
// CHECK: [[FORMAT]] = !{!"0:0:{{[0-9a-f]+}},%d %s"}
__device__ void report() { printf("%d %s", 7, "ok"); }
