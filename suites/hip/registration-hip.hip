// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

__global__ void work() {}
__device__ long total;
__constant__ float table[3];
__shared__ int scratch;

// CHECK: @[[WORK:[0-9]+]] = private unnamed_addr constant [9 x i8] c"_Z4workv\00"
// CHECK: @__hip_fatbin = external constant i8, section ".hip_fatbin"
// CHECK: @llvm.global_ctors = {{.*}} ptr @__hip_module_ctor
// CHECK-LABEL: define internal void @__hip_register_globals(
// CHECK: @__hipRegisterFunction(ptr %0, ptr @_Z4workv, ptr @[[WORK]], ptr @[[WORK]], i32 -1,
// CHECK-NEXT: @__hipRegisterVar(ptr %0, ptr @total, {{.*}}, i32 0, i64 8, i32 0, i32 0)
// CHECK-NEXT: @__hipRegisterVar(ptr %0, ptr @table, {{.*}}, i32 0, i64 12, i32 1, i32 0)
// CHECK-NEXT: ret void
// CHECK-LABEL: define internal void @__hip_module_ctor()
// CHECK: call ptr @__hipRegisterFatBinary(ptr @__hip_fatbin_wrapper)
// CHECK: call i32 @atexit(ptr @__hip_module_dtor)
