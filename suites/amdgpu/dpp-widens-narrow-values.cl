// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx900 -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: @shift_char(
// CHECK:       [[WIDE:%.*]] = zext i8 {{.*}} to i32
// CHECK-NEXT:  [[MOVED:%.*]] = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 [[WIDE]], i32 273, i32 15, i32 15, i1 true)
// CHECK-NEXT:  trunc i32 [[MOVED]] to i8
char shift_char(char c) { return __builtin_amdgcn_mov_dpp(c, 0x111, 0xf, 0xf, true); }

// CHECK-LABEL: @shift_double(
// CHECK:       [[BITS:%.*]] = bitcast double {{.*}} to i64
// CHECK-NEXT:  [[MOVED:%.*]] = call i64 @llvm.amdgcn.update.dpp.i64(i64 poison, i64 [[BITS]],
// CHECK-NEXT:  bitcast i64 [[MOVED]] to double
double shift_double(double d) { return __builtin_amdgcn_mov_dpp(d, 0x111, 0xf, 0xf, true); }
