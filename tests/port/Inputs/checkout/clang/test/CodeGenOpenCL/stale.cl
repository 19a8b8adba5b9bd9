// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK: @limit = {{.*}}constant i32 1{{,|$}}
constant int limit = 2;
