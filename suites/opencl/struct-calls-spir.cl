// SPIR passes and returns every struct through memory.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s

typedef struct { int x; } Box;
Box next(Box);

// CHECK-LABEL: @advance(
// CHECK: @llvm.memcpy.p0.p1.i32(ptr align 4 %byval-temp, ptr addrspace(1)
// CHECK: call spir_func void @next(ptr dead_on_unwind writable sret(%struct.Box) align 4 %tmp, ptr noundef byval(%struct.Box) align 4 %byval-temp)
// CHECK: @llvm.memcpy.p1.p0.i32({{.*}} %tmp,
void advance(global Box *box) { *box = next(*box); }
