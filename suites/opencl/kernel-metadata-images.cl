// An image is global, and its access qualifier is not part of its type's name.
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s

typedef write_only image2d_t canvas;

// CHECK: @images({{.*}} !kernel_arg_addr_space ![[SPACES:[0-9]+]] !kernel_arg_access_qual ![[ACCESS:[0-9]+]] !kernel_arg_type ![[WRITTEN:[0-9]+]] !kernel_arg_base_type ![[BASE:[0-9]+]]
// CHECK: ![[SPACES]] = !{i32 1, i32 1, i32 1, i32 0}
// CHECK: ![[ACCESS]] = !{!"read_only", !"write_only", !"read_write", !"none"}
// CHECK: ![[WRITTEN]] = !{!"image1d_t", !"canvas", !"image3d_t", !"sampler_t"}
// CHECK: ![[BASE]] = !{!"image1d_t", !"image2d_t", !"image3d_t", !"sampler_t"}
kernel void images(image1d_t a, canvas b, read_write image3d_t c, sampler_t s) {}
