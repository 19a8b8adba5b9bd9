// A pointer is cast when it enters or leaves the generic space, and a null pointer is made anew.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

void f(int *any, local int *l, global int *g) {
  // CHECK: addrspacecast ptr addrspace(3) %{{[0-9]+}} to ptr
  any = l;
  // CHECK: addrspacecast ptr %{{[0-9]+}} to ptr addrspace(1)
  g = (global int *)any;
  // CHECK: store ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3))
  l = 0;
  // CHECK: icmp ne ptr addrspace(3) %{{.*}}, addrspacecast (ptr null to ptr addrspace(3))
  if (l)
    // CHECK: store ptr addrspace(1) null
    g = 0;
}
