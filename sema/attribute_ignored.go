package sema

// This file lists the attributes that are not built. Only one that can change
// neither a result nor a program's safety may be ignored.

func ignoredAttributeKind(name string) attributeKind {
	switch name {
	// Promises and advice for the optimiser.
	case "align_value", "assume", "assume_aligned", "callback", "code_align", "leaf",
		"min_vector_width", "nothrow":
		return hintAttribute

	// What warnings and analysers read.
	case "acquire_capability", "acquire_handle", "acquire_shared_capability", "acquired_after", "acquired_before",
		"argument_with_type_tag", "assert_capability", "assert_exclusive_lock", "assert_shared_capability",
		"assert_shared_lock", "capability", "cf_audited_transfer", "cf_consumed", "cf_returns_not_retained",
		"cf_returns_retained", "cf_unknown_transfer", "diagnose_as_builtin", "exclusive_lock_function",
		"exclusive_locks_required", "exclusive_trylock_function", "format_matches", "guarded_by",
		"guarded_var", "lifetimebound", "lock_returned", "lockable", "locks_excluded", "no_thread_safety_analysis",
		"noderef", "ownership_holds", "ownership_returns", "ownership_takes", "pointer_with_type_tag",
		"pt_guarded_by", "pt_guarded_var", "release_capability", "release_generic_capability", "release_handle",
		"release_shared_capability", "requires_capability", "requires_shared_capability", "scoped_lockable",
		"shared_capability", "shared_lock_function", "shared_locks_required", "shared_trylock_function",
		"suppress", "try_acquire_capability", "try_acquire_shared_capability", "type_tag_for_datatype",
		"unlock_function", "unsafe_buffer_usage", "use_handle":
		return hintAttribute
	case "allocating", "blocking", "called_once", "enforce_tcb", "enforce_tcb_leaf", "lifetime_capture_by",
		"nonallocating", "nonblocking", "reentrant_capability", "require_explicit_initialization", "warn_unused":
		return hintAttribute

	// Notes for debuggers and for other languages' tools.
	case "annotate", "artificial", "btf_decl_tag", "btf_type_tag", "nodebug", "swift_attr", "swift_name":
		return hintAttribute
	case "external_source_symbol", "ns_error_domain", "objc_boxable", "objc_bridge", "objc_bridge_mutable",
		"objc_bridge_related", "objc_gc", "ns_consumed", "ns_returns_not_retained", "ns_returns_retained",
		"mig_server_routine", "os_returns_retained_on_non_zero", "os_returns_retained_on_zero",
		"os_consumed", "os_returns_not_retained", "os_returns_retained", "preferred_type", "swift_newtype",
		"swift_private", "swift_wrapper", "swift_async", "swift_async_error", "swift_async_name", "swift_bridge",
		"swift_bridged_typedef", "swift_error":
		return hintAttribute

	// What concerns only other platforms, or is the default on these.
	case "cdecl", "fastcall", "regparm", "stdcall", "thiscall":
		return hintAttribute

	// What waits for an option that minicc refuses.
	case "cfi_canonical_jump_table", "cfi_unchecked_callee", "randomize_layout", "xray_always_instrument",
		"xray_log_args":
		return hintAttribute

	// Exemptions from what minicc never does.
	case "no_randomize_layout", "no_speculative_load_hardening", "xray_never_instrument":
		return hintAttribute

	case "aarch64_sve_pcs", "arm_sve_vector_bits", "clang_builtin_alias", "cpu_dispatch", "cpu_specific",
		"function_return", "hardbool", "intel_ocl_bicc", "internal_linkage", "loader_uninitialized",
		"matrix_type", "model", "nocf_check", "regcall", "riscv_rvv_vector_bits", "riscv_vector_cc",
		"riscv_vls_cc", "scalar_storage_order", "selectany", "swift_async_context", "swift_context",
		"swift_error_result", "swift_indirect_result", "swiftasynccall", "swiftcall", "target_version",
		"vectorcall":
		return unsupportedAttribute
	}
	return unknownAttribute
}
