// An override of a second base's function is reached through a thunk; a host function has no slot value on the device.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Reader { __device__ virtual void read(); };
struct Writer { virtual void log(); __device__ virtual void write(); };
struct Channel : Reader, Writer { __device__ void write() override; };

// CHECK: @_ZTV7Channel = {{.*}} [4 x ptr addrspace(1)] [ptr addrspace(1) inttoptr (i64 -8 to ptr addrspace(1)), ptr addrspace(1) null,
// CHECK-SAME: ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr @_ZThn8_N7Channel5writeEv to ptr addrspace(1))] }

// CHECK: define {{.*}} @_ZThn8_N7Channel5writeEv(ptr noundef %this)
// CHECK: [[WHOLE:%.*]] = getelementptr inbounds i8, ptr %this1, i64 -8
// CHECK-NEXT: tail call void @_ZN7Channel5writeEv({{.*}} [[WHOLE]])
__device__ void Channel::write() {}
