// to_global and its kin call the runtime with a generic pointer.
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

void f(int *any, local int *l, global int *g) {
  // CHECK: call spir_func ptr addrspace(1) @__to_global(ptr addrspace(4) %
  g = to_global(any);
  // CHECK: [[GENERIC:%.*]] = addrspacecast ptr addrspace(3) %{{.*}} to ptr addrspace(4)
  // CHECK: call spir_func ptr addrspace(3) @__to_local(ptr addrspace(4) [[GENERIC]])
  l = to_local(l);
}
