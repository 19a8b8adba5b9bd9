// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -finclude-default-header -fdeclare-opencl-builtins -O0 -emit-llvm -o - %s | FileCheck %s

// A program may give the name of a built-in function to something of its own.
typedef int step;

// CHECK: define {{.*}} float @min(float noundef %a, float noundef %b)
float min(float a, float b) { return a < b ? a : b; }

// CHECK-LABEL: @use(
// CHECK: call spir_func float @min(float noundef 1.000000e+00, float noundef 2.000000e+00)
// CHECK: call spir_func void @_Z17wait_group_eventsiP9ocl_event(
void use(step count, event_t *events) {
  (void)min(1, 2);
  wait_group_events(count, events);
}
