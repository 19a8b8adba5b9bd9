// The stub passes the address of each struct, however the host's convention delivered it.
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fhip-new-launch-api -emit-llvm -o - %s | FileCheck %s
#include "Inputs/gpu.h"

struct Point { float x, y; };
struct Matrix { double cell[9]; };

// CHECK: define dso_local void @_Z19__device_stub__turn5Point6Matrix(<2 x float> %p.coerce, ptr noundef byval(%struct.Matrix) align 8 %m)
// CHECK: store ptr %p, ptr
// CHECK: store ptr %m, ptr
__global__ void turn(Point p, Matrix m) {}
