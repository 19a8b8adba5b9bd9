// REQUIRES: cir-support
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s -DPARAM='read_only image2d_t' -verify=opaque
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s -DPARAM='write_only pipe int' -verify=opaque
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -O0 -fclangir -emit-cir -o - %s -DPARAM='__attribute__((address_space(9))) char *' -verify=numbered

// Only the first such parameter is reported.
kernel void sample(
    int fine,
    // opaque-error@+2 {{Not Yet Implemented: OpenCL kernel argument metadata for image and pipe types}}
    // numbered-error@+1 {{OpenCL kernel argument metadata for target-specific address_space(N) kernel parameters}}
    PARAM first,
    PARAM second) {}
