// From code object version 5 on, the size is among the implicit arguments.

// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -mcode-object-version=4 -O0 -emit-llvm -o - %s | FileCheck %s --check-prefixes=CHECK,V4
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -mcode-object-version=5 -O0 -emit-llvm -o - %s | FileCheck %s --check-prefixes=CHECK,V5

// V4:         [[BASE:%.*]] = call align 4 dereferenceable(64) ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
// V4-NEXT:    [[FIELD:%.*]] = getelementptr i8, ptr addrspace(4) [[BASE]], i32 8
// V5:         [[BASE:%.*]] = call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
// V5-NEXT:    [[FIELD:%.*]] = getelementptr i8, ptr addrspace(4) [[BASE]], i32 16
// CHECK-NEXT: load i16, ptr addrspace(4) [[FIELD]], align 2, !range [[RANGE:![0-9]+]], !invariant.load
// CHECK:      [[RANGE]] = !{i16 1, i16 1025}
unsigned short depth(void) { return __builtin_amdgcn_workgroup_size_z(); }
