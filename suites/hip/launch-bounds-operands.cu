// Launch bounds are 32-bit constants; the third needs clusters.
//
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -target-cpu sm_80 -fsyntax-only -verify=expected,old %s
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -target-cpu sm_90 -fsyntax-only -verify %s

#include "Inputs/gpu.h"

#define BOUNDS(...) __attribute__((launch_bounds(__VA_ARGS__)))
int threads = 64;
// old-warning@+1 {{maxclusterrank requires sm_90 or higher, CUDA arch provided: sm_80, ignoring 'launch_bounds' attribute}}
__global__ BOUNDS(256, 2, 4) void clustered();
// expected-warning@+1 {{'launch_bounds' attribute parameter 1 is negative and will be ignored}}
__global__ BOUNDS(256, -2) void negative();
// expected-error@+1 {{integer constant expression evaluates to value 1099511627776 that cannot be represented in a 32-bit unsigned integer type}}
__global__ BOUNDS(1ull << 40) void huge();
// expected-error@+1 {{'launch_bounds' attribute requires parameter 0 to be an integer constant}}
__global__ BOUNDS(threads) void varying();
