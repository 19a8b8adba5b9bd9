// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fhip-kernel-arg-name -emit-llvm -o - %s | FileCheck %s --implicit-check-not=kernel_arg_type
#include "Inputs/gpu.h"

// CHECK: define {{.*}} !kernel_arg_name ![[NAMES:[0-9]+]]
// CHECK: ![[NAMES]] = !{!"out", !"count"}
__global__ void fill(float *out, int count) {}
