// A failed exchange writes back the value that it found.
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -O0 -Wno-atomic-alignment -emit-llvm -o - %s | FileCheck %s

// CHECK: [[PAIR:%.*]] = cmpxchg weak {{.*}} acq_rel acquire
// CHECK: [[FOUND:%.*]] = extractvalue { i32, i1 } [[PAIR]], 0
// CHECK: cmpxchg.store_expected:
// CHECK-NEXT: store i32 [[FOUND]],
bool claim(atomic_int *lock, int *expected) {
  return __opencl_atomic_compare_exchange_weak(lock, expected, 1, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE, __OPENCL_MEMORY_SCOPE_DEVICE);
}
