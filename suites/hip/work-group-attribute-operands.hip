// AMDGPU's bounds are ordered constants on a kernel, checked again in each instance.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

#define FLAT(least, most) __attribute__((amdgpu_flat_work_group_size(least, most)))
// expected-error@+1 {{'amdgpu_flat_work_group_size' attribute argument is invalid: min must not be greater than max}}
FLAT(256, 64) __global__ void reversed();
// expected-error@+1 {{'amdgpu_flat_work_group_size' attribute argument is invalid: max must be 0 since min is 0}}
FLAT(0, 64) __global__ void half_default();
// expected-error@+1 {{'amdgpu_flat_work_group_size' attribute only applies to kernel functions}}
FLAT(1, 64) __device__ void helper();
// expected-error@+1 {{'amdgpu_max_num_work_groups' attribute must be greater than 0}}
__attribute__((amdgpu_max_num_work_groups(8, 0))) __global__ void no_rows();
// expected-error@+1 {{'amdgpu_flat_work_group_size' attribute argument is invalid: min must not be greater than max}}
template <unsigned Most> FLAT(64, Most) __global__ void tiled() {}
template __global__ void tiled<128>();
// expected-note@+1 {{in instantiation of function template specialization 'tiled<32U>' requested here}}
template __global__ void tiled<32>();
