// Operands are renumbered, and an output that is also read gets a tied input.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -O0 -emit-llvm -o - %s | FileCheck %s

void f(int total, int step, float out) {
  // CHECK: [[BOTH:%.*]] = call { i32, float } asm "add $0, $2 ; $1 costs $$1", "=v,=&s,v,0"(i32 %{{.*}}, i32 %{{.*}})
  // CHECK: extractvalue { i32, float } [[BOTH]], 1
  __asm("add %[sum], %2 ; %1 costs $1" : [sum] "+v"(total), "=&s"(out) : "v"(step));
  // CHECK: call void asm sideeffect "wait $0", "n,~{memory},~{vcc}"(i32 6)
  __asm("wait %0" : : "n"(2 * 3) : "memory", "vcc");
}
