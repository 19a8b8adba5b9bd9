// REQUIRES: cir-support
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s | FileCheck %s

// CHECK-DAG: !rec_Span = !cir.record<struct "Span" {!s32i, !cir.float}>
struct Span { int start; float scale; };

// CHECK-DAG: cir.global {{.*}}lang_address_space(offload_constant) @steps = #cir.const_array<[#cir.int<5> : !s32i, #cir.int<7> : !s32i]>
constant int steps[] = {5, 7};

// CHECK-LABEL: cir.func{{.*}} @advance(
// CHECK:       cir.get_global @steps
// CHECK:       cir.ptr_stride {{.*}} -> !cir.ptr<!s32i, lang_address_space(offload_constant)>
// CHECK:       cir.cast int_to_float
// CHECK:       [[SCALE:%.*]] = cir.get_member {{.*}}[1] {name = "scale"}
// CHECK:       cir.store {{.*}}, [[SCALE]] : !cir.float, !cir.ptr<!cir.float, lang_address_space(offload_global)>
void advance(global struct Span *span, int i) { span->scale = steps[i]; }
