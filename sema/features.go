package sema

import (
	"minicc/dialect"
	"minicc/target"
)

// HasFeature answers __has_feature: what is there, and is standard in this dialect.
func (c *Checker) HasFeature(name string) bool {
	switch name {
	case "address_sanitizer":
		return c.SanitizeAddress
	case "thread_sanitizer":
		return c.SanitizeThread
	case "memory_sanitizer":
		return c.SanitizeMemory
	case "blocks":
		return c.Dialect.Blocks
	case "attribute_deprecated_with_message", "attribute_ext_vector_type", "attribute_overloadable",
		"attribute_unused_on_fields", "attribute_analyzer_noreturn", "attribute_unavailable_with_message",
		"pragma_stdc_cx_limited_range", "enumerator_attributes", "nullability", "assume_nonnull",
		"nullability_on_arrays", "tls":
		return true
	case "attribute_availability", "attribute_availability_app_extension",
		"attribute_availability_driverkit", "attribute_availability_swift", "attribute_availability_tvos",
		"attribute_availability_watchos", "attribute_availability_with_message",
		"attribute_availability_with_replacement", "attribute_availability_with_strict",
		"attribute_availability_with_version_underscores", "attribute_cf_consumed",
		"attribute_cf_returns_not_retained", "attribute_cf_returns_retained",
		"nullability_nullable_result":
		return c.Target.OS == target.MacOS // only Apple's headers ask
	case "c_fixed_enum":
		return c.atLeast(dialect.C23)
	}
	return isC11Feature(name) && c.atLeast(dialect.C11) || c.Checks.Enabled.HasFeature(name)
}

// HasExtension answers __has_extension: what is there, standard or not.
func (c *Checker) HasExtension(name string) bool {
	switch name {
	case "c_attributes", "c_countof", "c_fixed_enum", "gnu_asm", "gnu_asm_goto_with_outputs", "overloadable_unmarked":
		return true
	case "cxx_fixed_enum", "define_target_os_macros":
		return c.Target.OS == target.MacOS
	}
	return isC11Feature(name) || c.HasFeature(name)
}

func isC11Feature(name string) bool {
	switch name {
	case "c_alignas", "c_alignof", "c_atomic", "c_generic_selections", "c_static_assert", "c_thread_local":
		return true
	}
	return false
}
