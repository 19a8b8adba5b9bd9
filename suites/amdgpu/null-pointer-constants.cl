// Address 0 is valid in local and private memory, so their null pointers are not zero.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @inGlobal = addrspace(1) global ptr addrspace(1) null
// CHECK: @inLocal = addrspace(1) global ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3))
// CHECK: @list = addrspace(1) global %struct.node { i32 0, ptr addrspace(5) addrspacecast (ptr null to ptr addrspace(5)) }
global int *inGlobal = 0;
local int *inLocal = 0;
struct node { int key; private int *value; } list = {0, 0};
