// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fvisibility=hidden -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

inline __device__ int one() { return 1; }
template <class T> __global__ void fill(T *out) { *out = one(); }
template __global__ void fill<int>(int *);

// CHECK: define protected amdgpu_kernel void @_Z4fillIiEvPT_({{.*}} comdat
// CHECK: define linkonce_odr hidden noundef i32 @_Z3onev() {{.*}} comdat
