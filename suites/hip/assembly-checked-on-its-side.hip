// Inline assembly must suit the target only where its function is emitted.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify=device %s
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify=host %s

#include "Inputs/gpu.h"

void on_host(int n) { asm("" : "=a"(n) : : "rdx"); }
__device__ void on_device(int n) { asm("" : "=s"(n) : : "v0"); }
__host__ __device__ void on_both() {
  asm("" : : : "rdx"); // device-error {{unknown register name 'rdx' in asm}}
  asm("" : : : "v0"); // host-error {{unknown register name 'v0' in asm}}
}
