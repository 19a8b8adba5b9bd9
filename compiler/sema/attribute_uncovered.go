package sema

// uncoveredAttrs are the attributes that clang knows and the core does not implement.
const uncoveredAttrs = " " +
	"aarch64_sve_pcs aarch64_vector_pcs abi_tag acquire_capability acquire_handle acquire_shared_capability acquired_after " +
	"acquired_before align_value alloc_align alloc_size allocating always_destroy amdgpu_kernel analyzer_noreturn annotate " +
	"argument_with_type_tag arm_sve_vector_bits artificial assert_capability assert_exclusive_lock assert_shared_capability " +
	"assert_shared_lock assume assume_aligned atomic availability available_only_in_default_eval_method blocking bounded btf_decl_tag " +
	"btf_type_tag callable_when callback called_once capability carries_dependency cf_audited_transfer cf_consumed " +
	"cf_returns_not_retained cf_returns_retained cf_unknown_transfer cfi_canonical_jump_table cfi_salt cfi_unchecked_callee " +
	"clang_builtin_alias cleanup clspv_libclc_builtin code_align consumable consumable_auto_cast_state consumable_set_state_on_read " +
	"coro_await_elidable coro_await_elidable_argument coro_disable_lifetimebound coro_lifetimebound coro_only_destroy_when_complete " +
	"coro_return_type coro_wrapper counted_by counted_by_or_null cpu_dispatch cpu_specific device_kernel diagnose_as_builtin " +
	"diagnose_if disable_sanitizer_instrumentation disable_tail_calls enable_if enforce_read_only_placement enforce_tcb " +
	"enforce_tcb_leaf enum_extensibility error exclude_from_explicit_instantiation exclusive_lock_function exclusive_locks_required " +
	"exclusive_trylock_function external_source_symbol fastcall flag_enum force_align_arg_pointer format_arg format_matches " +
	"function_return gcc_struct guarded_by guarded_var ibaction iboutlet iboutletcollection ifunc intel_ocl_bicc interrupt " +
	"lifetime_capture_by lifetimebound lock_returned lockable locks_excluded lto_visibility_public m68k_rtd malloc_span matrix_type " +
	"mig_server_routine min_vector_width model modular_format ms_abi ms_struct musttail naked neon_polyvector_type neon_vector_type " +
	"no_address_safety_analysis no_builtin no_caller_saved_registers no_profile_instrument_function no_randomize_layout " +
	"no_sanitize_memory no_sanitize_thread no_specializations no_speculative_load_hardening no_split_stack no_stack_protector " +
	"no_thread_safety_analysis nocf_check noderef noescape nomerge nonallocating nonblocking nonstring not_tail_called nouwtable " +
	"ns_consumed ns_consumes_self ns_error_domain ns_returns_autoreleased ns_returns_not_retained ns_returns_retained nvptx_kernel " +
	"objc_arc_weak_reference_unavailable objc_boxable objc_bridge objc_bridge_mutable objc_bridge_related objc_class_stub " +
	"objc_designated_initializer objc_direct objc_direct_members objc_exception objc_externally_retained objc_gc objc_independent_class " +
	"objc_method_family objc_non_runtime_protocol objc_nonlazy_class objc_ownership objc_precise_lifetime " +
	"objc_protocol_requires_explicit_implementation objc_requires_property_definitions objc_requires_super objc_returns_inner_pointer " +
	"objc_root_class objc_runtime_name objc_runtime_visible objc_subclassing_restricted os_consumed os_consumes_this " +
	"os_returns_not_retained os_returns_retained os_returns_retained_on_non_zero os_returns_retained_on_zero ownership_holds " +
	"ownership_returns ownership_takes param_typestate pascal pass_dynamic_object_size pass_object_size patchable_function_entry pcs " +
	"pointer_with_type_tag preferred_name preferred_type preserve_all preserve_most preserve_none pt_guarded_by pt_guarded_var " +
	"ptrauth_vtable_pointer randomize_layout reentrant_capability regcall regparm reinitializes release_capability " +
	"release_generic_capability release_handle release_shared_capability require_constant_initialization " +
	"require_explicit_initialization requires_capability requires_shared_capability return_typestate riscv_rvv_vector_bits " +
	"scoped_lockable selectany sentinel set_typestate shared_capability shared_lock_function shared_locks_required " +
	"shared_trylock_function sized_by sized_by_or_null speculative_load_hardening standalone_debug stdcall suppress swift_async " +
	"swift_async_context swift_async_error swift_async_name swift_attr swift_bridge swift_bridged_typedef swift_context swift_error " +
	"swift_error_result swift_indirect_result swift_name swift_newtype swift_objc_members swift_private swift_wrapper swiftasynccall " +
	"swiftcall sycl_kernel sycl_special_class sysv_abi target_clones test_typestate thiscall tls_model trivial_abi " +
	"try_acquire_capability try_acquire_shared_capability type_tag_for_datatype type_visibility uninitialized unlock_function " +
	"unsafe_buffer_usage use_handle using_if_exists vecreturn vectorcall warn_unused warning weak_import weakref xray_always_instrument " +
	"xray_log_args xray_never_instrument zero_call_used_regs "
