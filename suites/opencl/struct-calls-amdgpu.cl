// AMDGPU packs small structs, spreads middling ones, and passes large ones by address.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -O0 -emit-llvm -o - %s | FileCheck %s

typedef struct { short a, b; } Small;
typedef struct { int a; float b; int c; } Middling;
typedef struct { int cells[32]; } Large;
void take(Small, Middling, Large);

// CHECK: @pass(i32 %s.coerce, i32 %m.coerce0, float %m.coerce1, i32 %m.coerce2, ptr addrspace(5) noundef byref(%struct.Large) align 4 %0)
// CHECK: @llvm.memcpy.p5.p5.i64(ptr addrspace(5) align 4 %l, ptr addrspace(5) align 4 %0, i64 128,
// CHECK: call void @take(i32 %{{.*}}, i32 %{{.*}}, float %{{.*}}, i32 %{{.*}}, ptr addrspace(5) noundef byref(%struct.Large) align 4 %l)
void pass(Small s, Middling m, Large l) { take(s, m, l); }
