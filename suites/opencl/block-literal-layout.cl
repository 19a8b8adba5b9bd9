// Captures follow the header from the most aligned down, after one that fills the gap.
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK: %block = alloca <{ i32, i32, ptr addrspace(4), i32, i64, i8 }>, align 8
// CHECK: store i32 25, ptr %block.size
// CHECK: store i32 8, ptr %block.align
// CHECK: call spir_func i64 @__f_block_invoke(ptr addrspace(4) noundef %
long f(char c, long l, int i) {
  long (^sum)(void) = ^{ return c + l + i; };
  return sum();
}
