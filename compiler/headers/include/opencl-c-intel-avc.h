/* The constants of cl_intel_device_side_avc_motion_estimation. */
