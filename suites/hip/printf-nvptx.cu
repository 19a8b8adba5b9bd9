// On NVPTX printf is vprintf, which takes the operands in a struct.
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

// CHECK: %printf_args = type { i32, double }
// CHECK: call i32 @vprintf(ptr @.str, ptr %tmp)
// CHECK: call i32 @vprintf(ptr @.str1, ptr null)
__device__ void trace(char step, float error) {
  printf("%d %g", step, error);
  printf("done");
}
