// A cluster needs a processor that has them, and holds at most 16 blocks.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -target-cpu gfx942 -fsyntax-only -verify=old %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -target-cpu gfx1250 -fsyntax-only -verify=new %s

#include "Inputs/gpu.h"

// old-error@+1 {{'cluster_dims' is not supported for this GPU architecture}}
__global__ __attribute__((cluster_dims(4, 4, 1))) void square();
// old-error@+2 {{'cluster_dims' is not supported for this GPU architecture}}
// new-error@+1 {{cluster does not support more than 16 thread blocks; 27 provided}}
__global__ __attribute__((cluster_dims(3, 3, 3))) void cube();
// old-error@+2 {{'cluster_dims' is not supported for this GPU architecture}}
// new-error@+1 {{integer constant expression evaluates to value 20 that cannot be represented in a 4-bit unsigned integer type}}
__global__ __attribute__((cluster_dims(20))) void row();
