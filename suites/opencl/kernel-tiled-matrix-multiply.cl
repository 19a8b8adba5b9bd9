// A matrix product that stages tiles of both factors in local memory.
// RUN: %clang_cc1 -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -O0 -emit-llvm -o - %s | FileCheck %s

#define TILE 16

// CHECK: @multiply.left = internal addrspace(3) global [16 x [16 x float]] undef, align 4
// CHECK: @multiply.right = internal addrspace(3) global [16 x [16 x float]] undef, align 4
// CHECK-LABEL: define {{.*}} spir_func void @__clang_ocl_kern_imp_multiply(
__attribute__((reqd_work_group_size(TILE, TILE, 1)))
kernel void multiply(global const float *a, global const float *b, global float *c, int n) {
  local float left[TILE][TILE], right[TILE][TILE];
  int x = get_local_id(0), y = get_local_id(1);
  int column = get_global_id(0), row = get_global_id(1);
  float sum = 0;
  for (int start = 0; start < n; start += TILE) {
    // CHECK: mul nsw i32
    // CHECK: [[ROW:%.*]] = getelementptr inbounds [16 x [16 x float]], ptr addrspace(3) @multiply.left, i64 0, i64
    // CHECK: getelementptr inbounds [16 x float], ptr addrspace(3) [[ROW]], i64 0, i64
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    // CHECK: call spir_func void @_Z7barrierj(i32 noundef 1)
    barrier(CLK_LOCAL_MEM_FENCE);
    // CHECK: call float @llvm.fmuladd.f32(
    // CHECK: br label %for.cond{{[0-9]+}}, !llvm.loop ![[INNER:[0-9]+]]
#pragma unroll
    for (int k = 0; k < TILE; k++)
      sum += left[y][k] * right[k][x];
    // CHECK: call spir_func void @_Z7barrierj(i32 noundef 1)
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  // CHECK: store float %{{.*}}, ptr addrspace(1)
  c[row * n + column] = sum;
}
// CHECK: ![[INNER]] = distinct !{![[INNER]], ![[UNROLL:[0-9]+]]}
// CHECK: ![[UNROLL]] = !{!"llvm.loop.unroll.enable"}
