// A pointer to a base that is not the first moves, unless it is null; a reference always does.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Header { long size; };
struct Payload { int value; };
struct Packet : Header, Payload {};

// CHECK-LABEL: define {{.*}} @_Z2upP6Packet(
// CHECK: icmp eq ptr {{%.*}}, null
// CHECK: %add.ptr = getelementptr inbounds i8, ptr {{%.*}}, i64 8
// CHECK: phi ptr [ %add.ptr, %cast.notnull ], [ null, %entry ]
__device__ Payload *up(Packet *packet) { return packet; }

// CHECK-LABEL: define {{.*}} @_Z4downR7Payload(
// CHECK-NOT: icmp
// CHECK: %sub.ptr = getelementptr inbounds i8, ptr {{%.*}}, i64 -8
__device__ Packet &down(Payload &payload) { return static_cast<Packet &>(payload); }
