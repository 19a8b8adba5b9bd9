// Pointers from the host are global, and structs arrive by reference to constant memory.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Span { float *data; };
struct Range { int from, to; };

// CHECK: @pointer(ptr addrspace(1) noundef %p.coerce)
// CHECK: @wrapped(ptr addrspace(1) %s.coerce)
// CHECK: @record(ptr addrspace(4) noundef byref(%struct.Range) align 4 %0)
// CHECK: @narrow(i8 noundef %c, i1 noundef %b)
extern "C" {
__global__ void pointer(int *p) {}
__global__ void wrapped(Span s) {}
__global__ void record(Range r) {}
__global__ void narrow(char c, bool b) {}
}
