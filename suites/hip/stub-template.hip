// RUN: %clang_cc1 -triple x86_64-linux-gnu -fhip-new-launch-api -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

template <class T, int N> __global__ void fill(T *out) {}

// CHECK: @_Z4fillIdLi4EEvPT_ = linkonce_odr constant ptr @_Z19__device_stub__fillIdLi4EEvPT_, comdat, align 8
// CHECK: define linkonce_odr void @_Z19__device_stub__fillIdLi4EEvPT_(ptr noundef %out) {{.*}} comdat
void start(double *p) { fill<double, 4><<<1, 1>>>(p); }
