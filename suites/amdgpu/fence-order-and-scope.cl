// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

void fences(void) {
  // CHECK: fence seq_cst{{$}}
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
  // CHECK-NEXT: fence syncscope("wavefront") release{{$}}
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  // CHECK-NEXT: fence syncscope("workgroup") acq_rel, !mmra [[ONLY:![0-9]+]]
  __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "workgroup", "local", "local");
}
// CHECK: [[ONLY]] = !{!"amdgpu-synchronize-as", !"local"}
