package target

import (
	"fmt"
	"slices"
	"strings"
)

// An Extension is an OpenCL extension or optional feature.
type Extension struct {
	Name     string
	Since    int   // the first OpenCL version that has it
	Pragma   bool  // #pragma OPENCL EXTENSION may name it
	Core     []int // the versions in which it is a core feature
	Optional []int // the versions in which it is an optional core feature
}

// Extensions returns the extensions that clang knows, supported here or not.
// The caller must not change them.
func Extensions() []Extension { return extensions }

const (
	clangExtensions = "cl_clang_storage_class_specifiers __cl_clang_bitfields __cl_clang_function_pointers " +
		"__cl_clang_non_portable_kernel_param_types __cl_clang_variadic_functions "
	atomicExtensions = "cl_khr_byte_addressable_store cl_khr_global_int32_base_atomics cl_khr_global_int32_extended_atomics " +
		"cl_khr_local_int32_base_atomics cl_khr_local_int32_extended_atomics "
	doubleExtensions = "cl_khr_fp64 __opencl_c_fp64 "
	amdgcnExtensions = "cl_amd_media_ops cl_amd_media_ops2 cl_khr_3d_image_writes cl_khr_fp16 cl_khr_int64_base_atomics " +
		"cl_khr_int64_extended_atomics cl_khr_mipmap_image cl_khr_mipmap_image_writes cl_khr_subgroups " +
		"__opencl_c_3d_image_writes __opencl_c_atomic_order_acq_rel __opencl_c_atomic_order_seq_cst " +
		"__opencl_c_atomic_scope_all_devices __opencl_c_atomic_scope_device __opencl_c_images " +
		"__opencl_c_program_scope_global_variables __opencl_c_read_write_images __opencl_c_work_group_collective_functions "
	flatMemoryExtensions = "__opencl_c_generic_address_space __opencl_c_device_enqueue __opencl_c_pipes "
)

// defaultExtensions returns what the target supports, in the notation of -cl-ext.
func (t *Target) defaultExtensions() string {
	switch {
	case t.Arch == AMDGCN && (t.features["ci-insts"] || t.CPU == "" && t.OS == "amdhsa"):
		return clangExtensions + atomicExtensions + doubleExtensions + amdgcnExtensions + flatMemoryExtensions
	case t.Arch == AMDGCN:
		return clangExtensions + atomicExtensions + doubleExtensions + amdgcnExtensions
	case t.Arch == R600 && t.processor.traits&atomics != 0:
		return clangExtensions + atomicExtensions
	case t.Arch == R600:
		return clangExtensions
	case t.Arch == NVPTX:
		return clangExtensions + atomicExtensions + doubleExtensions + "__opencl_c_generic_address_space"
	}
	return "all"
}

func (t *Target) selectExtensions(written []string) {
	t.extensions = make(map[string]bool, len(extensions))
	for _, item := range append(strings.Fields(t.defaultExtensions()), written...) {
		name, on := cutSign(item)
		if name != "all" {
			t.extensions[name] = on
			continue
		}
		for _, e := range extensions {
			t.extensions[e.Name] = on
		}
	}
}

// prerequisites pairs each OpenCL 3.0 feature with one that it needs.
var prerequisites = [...][2]string{
	{"__opencl_c_read_write_images", "__opencl_c_images"},
	{"__opencl_c_3d_image_writes", "__opencl_c_images"},
	{"__opencl_c_pipes", "__opencl_c_generic_address_space"},
	{"__opencl_c_device_enqueue", "__opencl_c_generic_address_space"},
	{"__opencl_c_device_enqueue", "__opencl_c_program_scope_global_variables"},
}

// equivalents pairs each extension with the OpenCL 3.0 feature that means the same.
var equivalents = [...][2]string{
	{"cl_khr_fp64", "__opencl_c_fp64"},
	{"cl_khr_3d_image_writes", "__opencl_c_3d_image_writes"},
}

// ExtensionConflicts describes each way in which the OpenCL 3.0 features disagree.
func (t *Target) ExtensionConflicts() (conflicts []string) {
	if t.lang.OpenCL < 300 {
		return nil
	}
	for _, pair := range prerequisites {
		if t.HasExtension(pair[0]) && !t.HasExtension(pair[1]) {
			conflicts = append(conflicts, fmt.Sprintf("feature %s requires support of %s feature", pair[0], pair[1]))
		}
	}
	if conflicts != nil {
		return conflicts
	}
	for _, pair := range equivalents {
		if t.HasExtension(pair[0]) != t.HasExtension(pair[1]) {
			conflicts = append(conflicts, fmt.Sprintf("options %s and %s are set to different values", pair[0], pair[1]))
		}
	}
	return conflicts
}

// MissingCoreFeatures returns the extensions that the OpenCL version requires and the target lacks.
func (t *Target) MissingCoreFeatures() (names []string) {
	for _, e := range extensions {
		if slices.Contains(e.Core, t.lang.OpenCL) && !t.HasExtension(e.Name) {
			names = append(names, e.Name)
		}
	}
	return names
}

var extensions = []Extension{
	{Name: "__cl_clang_bitfields", Since: 100, Pragma: true},
	{Name: "__cl_clang_function_pointers", Since: 100, Pragma: true},
	{Name: "__cl_clang_non_portable_kernel_param_types", Since: 100, Pragma: true},
	{Name: "__cl_clang_variadic_functions", Since: 100, Pragma: true},
	{Name: "__opencl_c_3d_image_writes", Since: 300},
	{Name: "__opencl_c_atomic_order_acq_rel", Since: 200},
	{Name: "__opencl_c_atomic_order_seq_cst", Since: 200},
	{Name: "__opencl_c_atomic_scope_all_devices", Since: 200},
	{Name: "__opencl_c_atomic_scope_device", Since: 200},
	{Name: "__opencl_c_device_enqueue", Since: 200},
	{Name: "__opencl_c_ext_fp16_global_atomic_add", Since: 200},
	{Name: "__opencl_c_ext_fp16_global_atomic_load_store", Since: 200},
	{Name: "__opencl_c_ext_fp16_global_atomic_min_max", Since: 200},
	{Name: "__opencl_c_ext_fp16_local_atomic_add", Since: 200},
	{Name: "__opencl_c_ext_fp16_local_atomic_load_store", Since: 200},
	{Name: "__opencl_c_ext_fp16_local_atomic_min_max", Since: 200},
	{Name: "__opencl_c_ext_fp32_global_atomic_add", Since: 200},
	{Name: "__opencl_c_ext_fp32_global_atomic_min_max", Since: 200},
	{Name: "__opencl_c_ext_fp32_local_atomic_add", Since: 200},
	{Name: "__opencl_c_ext_fp32_local_atomic_min_max", Since: 200},
	{Name: "__opencl_c_ext_fp64_global_atomic_add", Since: 200},
	{Name: "__opencl_c_ext_fp64_global_atomic_min_max", Since: 200},
	{Name: "__opencl_c_ext_fp64_local_atomic_add", Since: 200},
	{Name: "__opencl_c_ext_fp64_local_atomic_min_max", Since: 200},
	{Name: "__opencl_c_ext_image_raw10_raw12", Since: 200},
	{Name: "__opencl_c_ext_image_unorm_int_2_101010", Since: 200},
	{Name: "__opencl_c_ext_image_unsigned_10x6_12x4_14x2", Since: 200},
	{Name: "__opencl_c_fp64", Since: 300},
	{Name: "__opencl_c_generic_address_space", Since: 200},
	{Name: "__opencl_c_images", Since: 200},
	{Name: "__opencl_c_integer_dot_product_input_4x8bit", Since: 200},
	{Name: "__opencl_c_integer_dot_product_input_4x8bit_packed", Since: 200},
	{Name: "__opencl_c_kernel_clock_scope_device", Since: 200},
	{Name: "__opencl_c_kernel_clock_scope_sub_group", Since: 200},
	{Name: "__opencl_c_kernel_clock_scope_work_group", Since: 200},
	{Name: "__opencl_c_pipes", Since: 200},
	{Name: "__opencl_c_program_scope_global_variables", Since: 200},
	{Name: "__opencl_c_read_write_images", Since: 200},
	{Name: "__opencl_c_subgroups", Since: 300},
	{Name: "__opencl_c_work_group_collective_functions", Since: 200},
	{Name: "cl_amd_media_ops", Since: 100, Pragma: true},
	{Name: "cl_amd_media_ops2", Since: 100, Pragma: true},
	{Name: "cl_clang_storage_class_specifiers", Since: 100, Pragma: true},
	{Name: "cl_ext_float_atomics", Since: 200},
	{Name: "cl_intel_bfloat16_conversions", Since: 100},
	{Name: "cl_intel_device_side_avc_motion_estimation", Since: 120, Pragma: true},
	{Name: "cl_intel_required_subgroup_size", Since: 200},
	{Name: "cl_intel_subgroup_buffer_prefetch", Since: 120},
	{Name: "cl_intel_subgroup_local_block_io", Since: 120},
	{Name: "cl_intel_subgroups", Since: 120, Pragma: true},
	{Name: "cl_intel_subgroups_char", Since: 120, Pragma: true},
	{Name: "cl_intel_subgroups_long", Since: 120, Pragma: true},
	{Name: "cl_intel_subgroups_short", Since: 120, Pragma: true},
	{Name: "cl_khr_3d_image_writes", Since: 100, Pragma: true, Core: []int{200}, Optional: []int{300}},
	{Name: "cl_khr_byte_addressable_store", Since: 100, Pragma: true, Core: []int{110, 120, 200, 300}},
	{Name: "cl_khr_depth_images", Since: 120, Pragma: true},
	{Name: "cl_khr_extended_bit_ops", Since: 200},
	{Name: "cl_khr_fp16", Since: 100, Pragma: true},
	{Name: "cl_khr_fp64", Since: 100, Pragma: true, Optional: []int{120, 200, 300}},
	{Name: "cl_khr_gl_msaa_sharing", Since: 100, Pragma: true},
	{Name: "cl_khr_global_int32_base_atomics", Since: 100, Pragma: true, Core: []int{110, 120, 200, 300}},
	{Name: "cl_khr_global_int32_extended_atomics", Since: 100, Pragma: true, Core: []int{110, 120, 200, 300}},
	{Name: "cl_khr_int64_base_atomics", Since: 100, Pragma: true},
	{Name: "cl_khr_int64_extended_atomics", Since: 100, Pragma: true},
	{Name: "cl_khr_integer_dot_product", Since: 200},
	{Name: "cl_khr_kernel_clock", Since: 200},
	{Name: "cl_khr_local_int32_base_atomics", Since: 100, Pragma: true, Core: []int{110, 120, 200, 300}},
	{Name: "cl_khr_local_int32_extended_atomics", Since: 100, Pragma: true, Core: []int{110, 120, 200, 300}},
	{Name: "cl_khr_mipmap_image", Since: 200, Pragma: true},
	{Name: "cl_khr_mipmap_image_writes", Since: 200, Pragma: true},
	{Name: "cl_khr_srgb_image_writes", Since: 200, Pragma: true},
	{Name: "cl_khr_subgroup_ballot", Since: 200},
	{Name: "cl_khr_subgroup_clustered_reduce", Since: 200},
	{Name: "cl_khr_subgroup_extended_types", Since: 200},
	{Name: "cl_khr_subgroup_named_barrier", Since: 200},
	{Name: "cl_khr_subgroup_non_uniform_arithmetic", Since: 200},
	{Name: "cl_khr_subgroup_non_uniform_vote", Since: 200},
	{Name: "cl_khr_subgroup_rotate", Since: 200},
	{Name: "cl_khr_subgroup_shuffle", Since: 200},
	{Name: "cl_khr_subgroup_shuffle_relative", Since: 200},
	{Name: "cl_khr_subgroups", Since: 200, Pragma: true},
	{Name: "cles_khr_int64", Since: 110, Pragma: true},
}
