// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s --check-prefix=HOST --implicit-check-not=onDevice
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -emit-llvm -o - %s | FileCheck %s --check-prefix=DEVICE --implicit-check-not=onHost
#include "Inputs/gpu.h"

// HOST: @onHostData =
// HOST: define {{.*}} @_Z6onHostv()
// HOST: define {{.*}} @_Z6onBothv()
// DEVICE: define {{.*}} @_Z8onDevicev()
// DEVICE: define {{.*}} @_Z6onBothv()
int onHostData;
void onHost() {}
__device__ void onDevice() {}
__host__ __device__ void onBoth() {}
