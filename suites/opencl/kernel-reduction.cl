// A tree reduction in local memory, with a barrier in each step.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -disable-llvm-passes -emit-llvm -o - %s | FileCheck %s

#define GROUP 256

// CHECK: @sum.partial = internal addrspace(3) global [256 x float] undef, align 4
// CHECK-LABEL: define {{.*}} void @__clang_ocl_kern_imp_sum(
kernel void sum(global const float *restrict in, global float *restrict out, uint count) {
  local float partial[GROUP];
  // CHECK: call i64 @_Z12get_local_idj(i32 noundef 0)
  size_t lane = get_local_id(0);

  float own = 0;
  // CHECK: for.cond:
  // CHECK: icmp ult i64
  // CHECK: load float, ptr addrspace(1)
  // CHECK: fadd float
  // CHECK: call i64 @_Z15get_global_sizej(i32 noundef 0)
  for (size_t i = get_global_id(0); i < count; i += get_global_size(0))
    own += in[i];
  // CHECK: getelementptr inbounds nuw [256 x float], ptr addrspace(3) @sum.partial, i64 0, i64
  partial[lane] = own;

  // CHECK: store i32 128, ptr addrspace(5) %stride
  // CHECK: call void @_Z7barrierj(i32 noundef 1)
  // CHECK: if.then:
  // CHECK: load float, ptr addrspace(3)
  // CHECK: store float %{{.*}}, ptr addrspace(3)
  // CHECK: lshr i32 %{{.*}}, 1
  for (uint stride = GROUP / 2; stride > 0; stride >>= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane < stride)
      partial[lane] += partial[lane + stride];
  }
  // CHECK: [[TOTAL:%.*]] = load float, ptr addrspace(3) @sum.partial
  // CHECK: store float [[TOTAL]], ptr addrspace(1)
  if (lane == 0)
    out[get_group_id(0)] = partial[0];
}
