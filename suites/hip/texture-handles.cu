// On NVPTX a texture reference is a handle that the back end supplies.
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

template <class Texel, int Dimensions, int Normalized>
struct __attribute__((device_builtin_texture_type)) Image { int descriptor; };
Image<float, 2, 0> heights;
__device__ float sample(Image<float, 2, 0>);

// CHECK: @heights = addrspace(1) externally_initialized global i64 undef
// CHECK: call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @heights)
// CHECK: call {{.*}} @_Z6sample5ImageIfLi2ELi0EE(i64
// CHECK: !{ptr addrspace(1) @heights, !"texture", i32 1}
__device__ float peak() { return sample(heights); }
