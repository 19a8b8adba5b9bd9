// By default printf sends its operands to the host one at a time; only those of %s go as text.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: call i64 @__ockl_printf_begin(i64 0)
// CHECK: call i64 @__ockl_printf_append_string_n({{.*}} @.str {{.*}}, i32 0)
// CHECK-NEXT: call i64 @__ockl_printf_append_args(i64 {{%.*}}, i32 1, i64 4, {{.*}}, i32 0)
// CHECK: call i64 @__ockl_printf_append_string_n({{.*}}, i32 0)
// CHECK-NEXT: [[ADDRESS:%.*]] = ptrtoint ptr
// CHECK-NEXT: call i64 @__ockl_printf_append_args(i64 {{%.*}}, i32 1, i64 [[ADDRESS]], {{.*}}, i32 1)
__device__ void show(const char *name) { printf("100%% %*s at %p", 4, name, name); }
