// The prefix goes inside the mangled name; the handle has the kernel's own name.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: @plain = constant ptr @__device_stub__plain, align 8
extern "C" __global__ void plain() {}

// CHECK: @_ZN4blas4axpyEf = constant ptr @_ZN4blas19__device_stub__axpyEf, align 8
namespace blas { __global__ void axpy(float) {} }

// CHECK: @_ZL5localv = internal constant ptr @_ZL20__device_stub__localv, align 8
static __global__ void local() {}
void start() { local<<<1, 1>>>(); }
