// A float division may be off by 2.5 units in the last place, unless a flag asks for correct rounding.
// RUN: %clang_cc1 -triple spir -O0 -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple spir -O0 -cl-fp32-correctly-rounded-divide-sqrt -emit-llvm -o - %s | FileCheck %s --check-prefix=EXACT

// CHECK: fdiv float %{{.*}}, !fpmath ![[ULPS:[0-9]+]]
// EXACT: fdiv float %{{[0-9]+}}, %{{[0-9]+$}}
float single(float x, float y) { return x / y; }

// CHECK: fdiv double %{{[0-9]+}}, %{{[0-9]+$}}
double twice(double x, double y) { return x / y; }
// CHECK: ![[ULPS]] = !{float 2.500000e+00}
