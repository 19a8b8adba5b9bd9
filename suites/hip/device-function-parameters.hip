// AMDGPU packs small structs, spreads those that fit in 16 registers, and passes the rest by reference.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct None {};
struct Bytes { char a, b; };
struct Pair { int a, b; };
struct Triple { float a, b, c; };
struct Large { int a[17]; };

// CHECK: void @packed(i16 %b.coerce, [2 x i32] %p.coerce)
// CHECK: %struct.Triple @spread(float %t.coerce0, float %t.coerce1, float %t.coerce2)
// CHECK: void @large(ptr addrspace(5) {{.*}}sret(%struct.Large) align 4 %agg.result, ptr addrspace(5) noundef byref(%struct.Large) align 4 %0)
extern "C" {
__device__ void packed(None, Bytes b, Pair p) {}
__device__ Triple spread(Triple t) { return t; }
__device__ Large large(Large l) { return l; }
}
