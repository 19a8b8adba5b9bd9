// The builtin calls its intrinsic, and repacks the two results as a vector.

// REQUIRES: amdgpu-registered-target
// DEFINE: %{cpu} =
// DEFINE: %{check} = %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu %{cpu} -emit-llvm -o - %s | FileCheck %s
// REDEFINE: %{cpu} = gfx1100
// RUN: %{check}
// REDEFINE: %{cpu} = gfx1101
// RUN: %{check}
// REDEFINE: %{cpu} = gfx1102
// RUN: %{check}
// REDEFINE: %{cpu} = gfx1103
// RUN: %{check}
// REDEFINE: %{cpu} = gfx1150
// RUN: %{check}
// REDEFINE: %{cpu} = gfx1151
// RUN: %{check}
// REDEFINE: %{cpu} = gfx1152
// RUN: %{check}
// REDEFINE: %{cpu} = gfx1153
// RUN: %{check}
// REDEFINE: %{cpu} = gfx11-generic
// RUN: %{check}

typedef unsigned pair __attribute__((ext_vector_type(2)));
typedef unsigned quad __attribute__((ext_vector_type(4)));

// CHECK-LABEL: @push(
// CHECK-NEXT:  entry:
// CHECK-NEXT:    %0 = tail call { i32, i32 } @llvm.amdgcn.ds.bvh.stack.rtn(i32 %top, i32 %last, <4 x i32> %children, i32 24)
// CHECK-NEXT:    %1 = extractvalue { i32, i32 } %0, 0
// CHECK-NEXT:    %2 = extractvalue { i32, i32 } %0, 1
// CHECK-NEXT:    %3 = insertelement <2 x i32> poison, i32 %1, i64 0
// CHECK-NEXT:    %4 = insertelement <2 x i32> %3, i32 %2, i64 1
// CHECK-NEXT:    ret <2 x i32> %4
pair push(unsigned top, unsigned last, quad children) {
  return __builtin_amdgcn_ds_bvh_stack_rtn(top, last, children, 3 * sizeof(long));
}
