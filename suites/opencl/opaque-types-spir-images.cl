// The operands are dimension, depth, arrayed, multisampled, sampled, format and access.
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @line(target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0) %x)
// CHECK: @buffer(target("spirv.Image", void, 5, 0, 0, 0, 0, 0, 1) %x)
// CHECK: @layers(target("spirv.Image", void, 1, 1, 1, 0, 0, 0, 2) %x)
// CHECK: @samples(target("spirv.Image", void, 1, 0, 0, 1, 0, 0, 0) %x)
// CHECK: @volume(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %x)
void line(image1d_t x) {}
void buffer(write_only image1d_buffer_t x) {}
void layers(read_write image2d_array_depth_t x) {}
void samples(image2d_msaa_t x) {}
void volume(image3d_t x) {}
