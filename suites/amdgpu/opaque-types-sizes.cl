// An opaque type is as large as a pointer into its space, and none of them lives in a 32-bit one.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @sizes = addrspace(4) constant [6 x i32] [i32 8, i32 8, i32 8, i32 8, i32 8, i32 4]
constant int sizes[] = {sizeof(image2d_t), sizeof(sampler_t), sizeof(event_t), sizeof(queue_t), sizeof(clk_event_t), sizeof(local int *)};
