// Intel's motion estimation types are opaque; all but the common ones can start as zero.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

#pragma OPENCL EXTENSION cl_intel_device_side_avc_motion_estimation : enable
void estimate(void) {
  intel_sub_group_avc_ref_payload_t refinement = 0;
  // expected-error@+1 {{initializing '__private intel_sub_group_avc_sic_result_t' with an expression of incompatible type 'int'}}
  intel_sub_group_avc_sic_result_t skipped = 2;
  // expected-error@+1 {{initializing '__private intel_sub_group_avc_mce_payload_t' with an expression of incompatible type 'int'}}
  intel_sub_group_avc_mce_payload_t common = 0;
  // expected-error@+1 {{initializing '__private intel_sub_group_avc_ime_payload_t' with an expression of incompatible type '__private intel_sub_group_avc_ref_payload_t'}}
  intel_sub_group_avc_ime_payload_t search = refinement;
}
