// REQUIRES: cir-support
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fvisibility=hidden -fapply-global-visibility-to-externs \
// RUN:   -fclangir -emit-cir -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// What the host must reach is protected, declarations too.
// CHECK-DAG: cir.global protected {{.*}}lang_address_space(offload_global) @counter = #cir.int<9> : !s32i
// CHECK-DAG: cir.global protected {{.*}}lang_address_space(offload_constant) @gain =
// CHECK-DAG: cir.global hidden {{.*}}lang_address_space(offload_local) @slot = #cir.poison
// CHECK-DAG: cir.global "private" protected {{.*}}lang_address_space(offload_global) @elsewhere : !s32i
// CHECK-DAG: cir.func {{.*}}protected @_Z3sumv(
__device__ int counter = 9;
__constant__ float gain;
__shared__ int slot;
extern __device__ int elsewhere;
__global__ void sum() { slot = counter + elsewhere; }
