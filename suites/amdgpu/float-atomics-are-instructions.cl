// Only memory outside the LDS gets the hints.

// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

void accumulate(local float *shared, global float *total, global double *peak) {
  // CHECK: atomicrmw fadd ptr addrspace(3) {{.*}} syncscope("agent") monotonic, align 4{{$}}
  __builtin_amdgcn_ds_atomic_fadd_f32(shared, 1.0f);
  // CHECK: atomicrmw fadd ptr addrspace(1) {{.*}} monotonic, align 4, !amdgpu.no.fine.grained.memory !{{[0-9]+}}, !amdgpu.ignore.denormal.mode
  __builtin_amdgcn_global_atomic_fadd_f32(total, 1.0f);
  // CHECK: atomicrmw fmax ptr addrspace(1) {{.*}} monotonic, align 8, !amdgpu.no.fine.grained.memory !{{[0-9]+$}}
  __builtin_amdgcn_global_atomic_fmax_f64(peak, 2.0);
  // CHECK: atomicrmw volatile fmin ptr addrspace(3) {{.*}} syncscope("wavefront") release, align 4{{$}}
  __builtin_amdgcn_ds_fminf(shared, 3.0f, __ATOMIC_RELEASE, __MEMORY_SCOPE_WVFRNT, true);
}
