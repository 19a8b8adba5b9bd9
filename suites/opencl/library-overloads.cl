// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -finclude-default-header -O0 -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -finclude-default-header -fdeclare-opencl-builtins -O0 -emit-llvm -o - %s | FileCheck %s

kernel void blend(global float4 *v, global uchar4 *bytes, local half *packed) {
  // CHECK: call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #[[CONST:[0-9]+]]
  size_t i = get_global_id(0);
  // CHECK: call spir_func <4 x float> @_Z5clampDv4_fff(
  v[i] = clamp(v[i], 0.0f, 1.0f);
  // CHECK: call spir_func <4 x i8> @_Z22convert_uchar4_sat_rteDv4_f(
  bytes[i] = convert_uchar4_sat_rte(v[i]);
  // CHECK: call spir_func <4 x float> @_Z11vload_half4mPU3AS4KDh({{.*}}) #[[PURE:[0-9]+]]
  v[0] = vload_half4(i, packed);
}

// CHECK-DAG: attributes #[[CONST]] = { convergent nounwind willreturn memory(none) }
// CHECK-DAG: attributes #[[PURE]] = { convergent nounwind willreturn memory(read) }
