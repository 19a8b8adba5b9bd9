// An instantiation is no more visible than the classes that it is made from.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Open {};
namespace detail __attribute__((visibility("hidden"))) { struct Closed {}; }
template <class T> __device__ void touch() {}

// CHECK: define linkonce_odr void @_Z5touchI4OpenEvv()
// CHECK: define linkonce_odr hidden void @_Z5touchIPN6detail6ClosedEEvv()
__device__ void both() {
  touch<Open>();
  touch<detail::Closed *>();
}
