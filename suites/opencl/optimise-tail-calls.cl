// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -emit-llvm -o - %s | FileCheck %s

void take(private int *);
void tick(void);

// CHECK-LABEL: @frame(
// CHECK: tail call spir_func void @tick()
// CHECK: {{^ *}}call spir_func void @take(ptr noundef nonnull %x)
// CHECK-NEXT: {{^ *}}call spir_func void @tick()
void frame(void) {
  tick();
  int x;
  take(&x);
  tick();
}
