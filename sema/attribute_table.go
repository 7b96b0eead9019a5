package sema

import (
	"minicc/ast"
	"minicc/target"
	"minicc/token"
	"minicc/types"
)

type attributeKind uint8

const (
	unknownAttribute     attributeKind = iota
	unsupportedAttribute               // changes meaning, and is not built
	hintAttribute                      // changes no meaning
	flagAttribute                      // only sets flags of an object
	addressSpaceAttribute
	aliasAttribute
	alignasAttribute
	alignedAttribute
	allocAlignAttribute
	allocSizeAttribute
	availabilityAttribute
	blocksAttribute
	cleanupAttribute
	complaintAttribute
	constructorAttribute
	countAttribute
	deprecatedAttribute
	destructorAttribute
	diagnoseIfAttribute
	enableIfAttribute
	entryAttribute
	extendedVectorAttribute
	exemptionAttribute
	fallthroughAttribute
	formatAttribute
	formatArgumentAttribute
	gccStructAttribute
	ifuncAttribute
	mallocAttribute
	mayAliasAttribute
	modeAttribute
	msABIAttribute
	msStructAttribute
	mustTailAttribute
	neonVectorAttribute
	noEscapeAttribute
	nonNullAttribute
	nonStringAttribute
	noReturnAttribute
	nsObjectAttribute
	openEnumAttribute
	packedAttribute
	passSizeAttribute
	preserveAttribute
	returnsNonNullAttribute
	sectionAttribute
	sentinelAttribute
	symverAttribute
	sysvABIAttribute
	targetAttribute
	targetClonesAttribute
	tlsModelAttribute
	transparentUnionAttribute
	vectorABIAttribute
	vectorSizeAttribute
	visibilityAttribute
	weakRefAttribute
)

// Arguments says how the parser is to read an attribute's arguments.
type Arguments uint8

const (
	SkippedArguments Arguments = iota
	NoArguments
	IntegerArgument
	StringArgument
	StringArguments
	NameArgument
	FormatArguments    // a name and two integers
	IntegerArguments   // one or two
	ConditionArguments // an expression of the function's parameters, then strings
	AvailabilityArguments
)

type attributeInfo struct {
	kind       attributeKind
	arguments  Arguments
	convention types.Convention // of a preserveAttribute
	counting   counting         // of a countAttribute
	flags      ast.Flags
	optional   bool    // the argument is
	isVital    bool    // it is an error on any other subject
	isGNU      bool    // it has a scope, or is written with __attribute__
	subjects   Subject // what it may be written on, or 0 if that is not checked
}

func flagInfo(flags ast.Flags) attributeInfo {
	return attributeInfo{kind: flagAttribute, arguments: NoArguments, flags: flags}
}

func countInfo(how counting) attributeInfo {
	return attributeInfo{
		kind: countAttribute, arguments: NameArgument, counting: how, subjects: onMember, isVital: true,
	}
}

// flagAttributeInfo is the part of the table of GNU attributes that only sets flags.
func flagAttributeInfo(name string) attributeInfo {
	switch name {
	case "always_inline":
		return flagInfo(ast.AlwaysInline)
	case "analyzer_noreturn":
		return flagInfo(ast.SeemsNoReturn)
	case "cold":
		return flagInfo(ast.Cold)
	case "common":
		return flagInfo(ast.Common)
	case "const", "__const":
		return flagInfo(ast.ConstFunction)
	case "convergent":
		return flagInfo(ast.Convergent)
	case "disable_tail_calls":
		return flagInfo(ast.DisableTailCalls)
	case "flatten":
		return flagInfo(ast.Flatten)
	case "noduplicate":
		return flagInfo(ast.NoDuplicate)
	case "nomerge":
		return flagInfo(ast.NoMerge)
	case "not_tail_called":
		return flagInfo(ast.NotTailCalled)
	case "speculative_load_hardening":
		return flagInfo(ast.SpeculativeLoadHardening)
	case "gnu_inline":
		return flagInfo(ast.GNUInline)
	case "hot":
		return flagInfo(ast.Hot)
	case "minsize":
		return flagInfo(ast.MinSize)
	case "naked":
		return flagInfo(ast.Naked)
	case "nocommon":
		return flagInfo(ast.NoCommon)
	case "noinline":
		return flagInfo(ast.NoInline)
	case "no_stack_protector":
		return flagInfo(ast.NoStackProtector)
	case "no_sanitize_address", "no_address_safety_analysis":
		return flagInfo(ast.NoSanitizeAddress)
	case "no_sanitize_thread":
		return flagInfo(ast.NoSanitizeThread)
	case "disable_sanitizer_instrumentation":
		const flags = ast.NoSanitizeAddress | ast.NoSanitizeThread
		return attributeInfo{kind: exemptionAttribute, arguments: NoArguments, flags: flags}
	case "no_instrument_function", "no_profile_instrument_function", "no_sanitize_memory", "no_split_stack":
		return attributeInfo{kind: exemptionAttribute, arguments: NoArguments}
	case "no_sanitize":
		return attributeInfo{kind: exemptionAttribute, arguments: StringArguments}
	case "uninitialized":
		return flagInfo(ast.Uninitialized)
	case "optnone":
		return flagInfo(ast.OptimizeNone)
	case "overloadable":
		return flagInfo(ast.Overloadable)
	case "pure":
		return flagInfo(ast.Pure)
	case "retain":
		return flagInfo(ast.Retain)
	case "returns_twice":
		return flagInfo(ast.ReturnsTwice)
	case "unused":
		return flagInfo(ast.MaybeUnused)
	case "warn_unused_result":
		return attributeInfo{kind: flagAttribute, flags: ast.NoDiscard, optional: true}
	case "used":
		return flagInfo(ast.Used)
	case "weak", "weak_import":
		return flagInfo(ast.Weak)
	}
	return attributeInfo{kind: ignoredAttributeKind(name)}
}

// gnuAttribute is the table of GNU attributes. It also answers __has_attribute.
func gnuAttribute(name string) attributeInfo {
	switch name {
	case "aarch64_vector_pcs":
		return attributeInfo{kind: vectorABIAttribute, arguments: NoArguments}
	case "alloc_align":
		return attributeInfo{kind: allocAlignAttribute, arguments: IntegerArgument}
	case "alloc_size":
		return attributeInfo{kind: allocSizeAttribute, arguments: IntegerArguments}
	case "counted_by":
		return countInfo(counting{})
	case "counted_by_or_null":
		return countInfo(counting{orNull: true})
	case "sized_by":
		return countInfo(counting{inBytes: true})
	case "sized_by_or_null":
		return countInfo(counting{inBytes: true, orNull: true})
	case "diagnose_if":
		return attributeInfo{kind: diagnoseIfAttribute, arguments: ConditionArguments, subjects: onFunction}
	case "enable_if":
		return attributeInfo{kind: enableIfAttribute, arguments: ConditionArguments, subjects: onFunction}
	case "error", "warning":
		return attributeInfo{kind: complaintAttribute, arguments: StringArgument, subjects: onFunction}
	case "malloc":
		return attributeInfo{kind: mallocAttribute, flags: ast.Malloc, optional: true}
	case "neon_vector_type", "neon_polyvector_type":
		return attributeInfo{kind: neonVectorAttribute, arguments: IntegerArgument}
	case "pass_object_size", "pass_dynamic_object_size":
		return attributeInfo{kind: passSizeAttribute, arguments: IntegerArgument, subjects: onParameter, isVital: true}
	case "alias":
		return attributeInfo{kind: aliasAttribute, arguments: StringArgument, subjects: onSymbol, isVital: true}
	case "aligned":
		return attributeInfo{kind: alignedAttribute, arguments: IntegerArgument, optional: true}
	case "blocks":
		return attributeInfo{kind: blocksAttribute, arguments: NameArgument}
	case "cleanup":
		return attributeInfo{kind: cleanupAttribute, arguments: NameArgument, subjects: onVariable}
	case "constructor":
		return attributeInfo{
			kind: constructorAttribute, arguments: IntegerArgument, optional: true, flags: ast.Constructor,
		}
	case "destructor":
		return attributeInfo{
			kind: destructorAttribute, arguments: IntegerArgument, optional: true, flags: ast.Destructor,
		}
	case "fallthrough":
		return attributeInfo{kind: fallthroughAttribute, arguments: NoArguments, subjects: OnEmptyStatement}
	case "deprecated", "unavailable":
		return attributeInfo{kind: deprecatedAttribute, arguments: StringArguments, optional: true}
	case "format":
		return attributeInfo{kind: formatAttribute, arguments: FormatArguments}
	case "format_arg":
		return attributeInfo{kind: formatArgumentAttribute, arguments: IntegerArgument}
	case "nonnull":
		return attributeInfo{kind: nonNullAttribute, arguments: IntegerArguments, optional: true}
	case "nonstring":
		return attributeInfo{kind: nonStringAttribute, arguments: NoArguments}
	case "returns_nonnull":
		return attributeInfo{kind: returnsNonNullAttribute, arguments: NoArguments}
	case "sentinel":
		return attributeInfo{kind: sentinelAttribute, arguments: IntegerArguments, optional: true}
	case "ifunc":
		return attributeInfo{kind: ifuncAttribute, arguments: StringArgument, flags: ast.Indirect}
	case "may_alias":
		return attributeInfo{kind: mayAliasAttribute, arguments: NoArguments}
	case "mode":
		return attributeInfo{kind: modeAttribute, arguments: NameArgument}
	case "ms_abi":
		return attributeInfo{kind: msABIAttribute, arguments: NoArguments}
	case "musttail":
		return attributeInfo{kind: mustTailAttribute, arguments: NoArguments, subjects: OnReturn, isVital: true}
	case "noescape":
		return attributeInfo{kind: noEscapeAttribute, arguments: NoArguments}
	case "noreturn":
		return attributeInfo{kind: noReturnAttribute, arguments: NoArguments}
	case "NSObject":
		return attributeInfo{kind: nsObjectAttribute, arguments: NoArguments}
	case "flag_enum", "enum_extensibility":
		return attributeInfo{kind: openEnumAttribute, optional: true}
	case "packed":
		return attributeInfo{kind: packedAttribute, arguments: NoArguments}
	case "section":
		return attributeInfo{kind: sectionAttribute, arguments: StringArgument, subjects: onSymbol, isVital: true}
	case "sysv_abi":
		return attributeInfo{kind: sysvABIAttribute, arguments: NoArguments}
	case "target":
		return attributeInfo{kind: targetAttribute, arguments: StringArgument}
	case "target_clones":
		return attributeInfo{kind: targetClonesAttribute, arguments: StringArguments, subjects: onFunction}
	case "tls_model":
		return attributeInfo{kind: tlsModelAttribute, arguments: StringArgument}
	case "transparent_union":
		return attributeInfo{kind: transparentUnionAttribute, arguments: NoArguments}
	case "vector_size":
		return attributeInfo{kind: vectorSizeAttribute, arguments: IntegerArgument}
	case "visibility":
		return attributeInfo{kind: visibilityAttribute, arguments: StringArgument, flags: ast.HasVisibility}
	case "weakref":
		return attributeInfo{
			kind: weakRefAttribute, arguments: StringArgument, optional: true, flags: ast.WeakRef | ast.Weak,
		}
	}
	return rareAttribute(name)
}

// rareAttribute continues gnuAttribute.
func rareAttribute(name string) attributeInfo {
	switch name {
	case "address_space":
		const subjects = onSymbol | onParameter | onTypedef | onMember | OnType
		return attributeInfo{kind: addressSpaceAttribute, arguments: IntegerArgument, subjects: subjects, isVital: true}
	case "availability": // a hint, until its arguments name the target's system
		return attributeInfo{kind: hintAttribute, arguments: AvailabilityArguments, optional: true}
	case "ext_vector_type":
		return attributeInfo{kind: extendedVectorAttribute, arguments: IntegerArgument}
	case "force_align_arg_pointer", "no_caller_saved_registers":
		return attributeInfo{kind: entryAttribute, arguments: NoArguments}
	case "gcc_struct":
		return attributeInfo{kind: gccStructAttribute, arguments: NoArguments, subjects: OnTag}
	case "interrupt":
		return attributeInfo{kind: entryAttribute, optional: true, flags: ast.Used, subjects: onFunction}
	case "ms_struct":
		return attributeInfo{kind: msStructAttribute, arguments: NoArguments, subjects: OnTag}
	case "no_builtin":
		return attributeInfo{kind: entryAttribute, optional: true, subjects: onFunction}
	case "patchable_function_entry":
		return attributeInfo{kind: entryAttribute, arguments: IntegerArguments, subjects: onFunction}
	case "preserve_all":
		return attributeInfo{kind: preserveAttribute, arguments: NoArguments, convention: types.PreserveAllConvention}
	case "preserve_most":
		return attributeInfo{kind: preserveAttribute, arguments: NoArguments, convention: types.PreserveMostConvention}
	case "preserve_none":
		return attributeInfo{kind: preserveAttribute, arguments: NoArguments, convention: types.PreserveNoneConvention}
	case "symver":
		return attributeInfo{kind: symverAttribute, arguments: StringArgument, subjects: onSymbol, isVital: true}
	case "zero_call_used_regs":
		return attributeInfo{kind: entryAttribute, arguments: StringArgument, subjects: onFunction}
	}
	return flagAttributeInfo(name)
}

// standardAttribute is the table of C23's attributes, with the date that __has_c_attribute gives.
func standardAttribute(name string) (attributeInfo, int) {
	const declarations = onVariable | onParameter | onFunction | onTypedef | onMember | OnTag | OnEnumerator
	switch name {
	case "noreturn", "_Noreturn":
		return attributeInfo{
			kind: flagAttribute, arguments: NoArguments, flags: ast.NoReturn, subjects: onFunction,
		}, 202202
	case "fallthrough":
		return gnuAttribute(name), 201910
	case "deprecated":
		return attributeInfo{
			kind: deprecatedAttribute, arguments: StringArgument, optional: true, subjects: declarations,
		}, 201904
	case "maybe_unused":
		return attributeInfo{
			kind: flagAttribute, arguments: NoArguments, flags: ast.MaybeUnused, subjects: declarations | OnLabel,
		}, 202106
	case "nodiscard":
		return attributeInfo{
			kind: flagAttribute, arguments: StringArgument, optional: true, flags: ast.NoDiscard,
			subjects: onFunction | OnTag,
		}, 202003
	case "reproducible", "unsequenced":
		return attributeInfo{kind: flagAttribute, arguments: NoArguments, subjects: OnFunctionType}, 202207
	}
	return attributeInfo{}, 0
}

// findAttribute looks up an attribute. One in __attribute__ has the scope gnu.
func (c *Checker) findAttribute(scope, name string) (info attributeInfo, date int) {
	switch token.BareName(scope) {
	case "":
		return standardAttribute(token.BareName(name))
	case "gnu", "clang", "_Clang":
		info = gnuAttribute(token.BareName(name))
		info.isGNU = true
	}
	switch {
	case info.kind == entryAttribute && !c.hasEntryAttribute(token.BareName(name)):
		info.kind = unsupportedAttribute
		if token.BareName(name) == "force_align_arg_pointer" {
			info.kind = unknownAttribute // elsewhere the stack is always aligned
		}
	case info.kind == preserveAttribute && c.Target.Arch == target.RISCV64:
		info.kind = unknownAttribute // clang ignores it too, so calls agree
	case info.kind == addressSpaceAttribute: // it is only for x86-64's segments, so it is not announced
	case info.kind == symverAttribute && c.Target.Format == target.MachO: // nor is this, whose use is an error there
	case info.kind == targetClonesAttribute && c.Target.Arch == target.RISCV64,
		info.kind == msABIAttribute && !c.Target.HasMicrosoftABI,
		(info.kind == vectorABIAttribute || info.kind == neonVectorAttribute) && c.Target.Arch != target.AArch64:
		info.kind = unsupportedAttribute
	case info.kind > unsupportedAttribute:
		date = 1
	}
	return info, date
}

// HasAttribute answers __has_attribute.
func (c *Checker) HasAttribute(name string) bool { return c.HasCAttribute("gnu", name) != 0 }

// HasCAttribute answers __has_c_attribute.
func (c *Checker) HasCAttribute(scope, name string) int {
	_, date := c.findAttribute(scope, name)
	return date
}
