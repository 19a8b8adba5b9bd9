// Only what the device's module exports has a device-side name.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -aux-triple amdgcn-amd-amdhsa -fsyntax-only -verify %s

#include "Inputs/gpu.h"

template <class T> __global__ void scale(T *data) {}
__constant__ int limit;
int host_limit;

void names(const char **out) {
  out[0] = __builtin_get_device_side_mangled_name(limit);
  out[1] = __builtin_get_device_side_mangled_name(scale<float>);
  // expected-error@+1 {{invalid argument: symbol must be a device-side function or global variable}}
  out[2] = __builtin_get_device_side_mangled_name(host_limit);
  // expected-error@+1 {{invalid argument: symbol must be a device-side function or global variable}}
  out[3] = __builtin_get_device_side_mangled_name(&limit);
}
