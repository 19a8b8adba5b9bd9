// Only the host runs initialisers.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s --check-prefix=DEVICE
#include "Inputs/gpu.h"

struct Context { Context(int); ~Context(); };
Context context(4);

// CHECK: @llvm.global_ctors = {{.*}} @_GLOBAL__sub_I_host_global_initializers.hip
// CHECK: define internal void @__cxx_global_var_init()
// CHECK: call void @_ZN7ContextC1Ei({{.*}} @context, i32 noundef 4)
// CHECK-NEXT: call i32 @__cxa_atexit(ptr @_ZN7ContextD1Ev, ptr @context, ptr @__dso_handle)

// DEVICE: target triple
// DEVICE-NOT: {{context|global_ctors}}
