// Allocation functions are chosen by class, placement and side.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

struct Arena;
__device__ void *operator new(size_t, Arena &);

struct Pooled {
  __host__ static void *operator new(size_t);
  // expected-note@-1 {{candidate function not viable: call to __host__ function from __device__ function}}
  __host__ static void operator delete(void *);
};
struct Later; // expected-note {{forward declaration of 'Later'}}

__device__ void device(Arena &arena) {
  delete new int(1);
  delete[] new float[8];
  new (arena) int;
  ::new Pooled;
  new Pooled; // expected-error {{no matching function for call to 'operator new'}}
  new Later; // expected-error {{allocation of incomplete type 'Later'}}
  delete 1; // expected-error {{cannot delete expression of type 'int'}}
}
void host() { delete new Pooled; }
