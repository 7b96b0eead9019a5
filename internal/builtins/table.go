package builtins

import (
	"strings"

	"minicc/ast"
	"minicc/target"
	"minicc/token"
)

// Builtin is an entry of the table of builtins.
type Builtin struct {
	Signature
	Kind      Kind
	Operation ast.Operation

	expand func(*expansion) ast.Expr // nil if sema checks it

	op     token.Kind
	lanes  laneClass
	atomic atomicForm
}

// Kind tells apart the builtins that sema must know, since they need more of it than the operators.
type Kind uint8

const (
	Unknown Kind = iota
	Expanded
	AssumeAligned // is expanded too, and has a run-time check

	AddressOf
	Alloca
	ConstantP
	ConstantString
	CountedByRef
	ObjectSize
	DynamicObjectSize
	VaStart
	VaOperation

	CPUInit
	CPUIs
	CPUSupports

	Line
	Column
	File
	FileName
	FunctionName
)

func expanded(signature Signature, expand func(*expansion) ast.Expr) Builtin {
	return Builtin{Signature: signature, Kind: Expanded, expand: expand}
}

func plain(signature Signature, operation ast.Operation) Builtin {
	return expanded(signature, (*expansion).plain).with(operation)
}

func ofSema(signature Signature, kind Kind) Builtin { return Builtin{Signature: signature, Kind: kind} }

func (b Builtin) with(operation ast.Operation) Builtin {
	b.Operation = operation
	return b
}

func (b Builtin) withOperator(op token.Kind) Builtin {
	b.op = op
	return b
}

// IsReserved reports whether only a builtin may have a name.
func IsReserved(name string) bool {
	return strings.HasPrefix(name, "__builtin_") || strings.HasPrefix(name, syncPrefix) ||
		strings.HasPrefix(name, c11Prefix)
}

// Find looks a name up. It also returns the name without __builtin_.
func Find(name string) (b Builtin, bare string) {
	if bare, ok := strings.CutPrefix(name, "__builtin_"); ok {
		return findBare(bare), bare
	}
	if strings.HasPrefix(name, "__") {
		return atomicBuiltin(name), name
	}
	// These of the library's functions are builtins under their own names, so that they need no library.
	switch name {
	case "alloca", "memcpy", "memmove", "memset", "strlen", "abs", "labs", "llabs",
		"fabs", "fabsf", "fabsl", "copysign", "copysignf", "copysignl",
		"creal", "crealf", "creall", "cimag", "cimagf", "cimagl", "conj", "conjf", "conjl":
		return findBare(name), name
	}
	return Builtin{}, name
}

func findBare(name string) (b Builtin) {
	for _, family := range [...]func(string) Builtin{generalBuiltin, integerBuiltin, floatBuiltin, rareBuiltin} {
		b = family(name)
		if b.Kind != Unknown {
			break
		}
	}
	return b
}

// IsConstexpr answers __has_constexpr_builtin: whether a call with constant arguments is a constant.
func IsConstexpr(name string) bool {
	bare, ok := strings.CutPrefix(name, "__builtin_")
	if !ok {
		return false
	}
	switch bare {
	case "choose_expr", "classify_type", "constant_p", "dynamic_object_size", "expect", "object_size", "strcmp",
		"strlen", "align_up", "align_down", "is_aligned":
		return true
	case "flt_rounds":
		return false
	}
	// Those that store through a pointer are not, nor is powi.
	b := integerBuiltin(bare)
	if b.Kind != Unknown {
		return b.Operation < ast.AddOverflows
	}
	b = floatBuiltin(bare)
	return b.Kind != Unknown && b.Operation != ast.IntegerPower && !b.Operation.IsLanewise()
}

// IsLacking reports whether a builtin is one that only other targets have.
func IsLacking(bare string, t *target.Target) bool {
	switch isMac := t.OS == target.MacOS; {
	case bare == "__CFStringMakeConstantString":
		return !isMac
	case isMac && (bare == "thread_pointer" || bare == "cpu_supports" && t.Arch == target.AArch64):
		return true
	}
	if strings.HasPrefix(bare, "cpu_") {
		return t.Arch != target.X86_64 && (t.Arch != target.AArch64 || bare != "cpu_supports")
	}
	return (bare == "setjmp" || bare == "longjmp") && !t.HasBuiltinSetjmp ||
		strings.HasPrefix(bare, "ms_va_") && !t.HasMicrosoftABI ||
		bare == "set_flt_rounds" && t.Arch == target.RISCV64
}

func generalBuiltin(name string) Builtin {
	switch name {
	case "va_start", "stdarg_start", "ms_va_start", "c23_va_start":
		return ofSema(variadic(Void, AsWritten), VaStart)
	case "va_end", "ms_va_end":
		return ofSema(Function(Void, AsWritten), VaOperation).with(ast.VaEnd)
	case "va_copy", "ms_va_copy":
		return ofSema(Function(Void, AsWritten, AsWritten), VaOperation).with(ast.VaCopy)
	case "alloca", "alloca_uninitialized":
		return ofSema(Function(Pointer, Size), Alloca)
	case "alloca_with_align", "alloca_with_align_uninitialized":
		return ofSema(Function(Pointer, Size, Constant), Alloca)
	case "memcpy_inline":
		signature := Function(Void, Pointer, ConstPointer, Constant)
		return expanded(signature, (*expansion).inlineMemory).with(ast.InlineMemCopy)
	case "memset_inline":
		return expanded(Function(Void, Pointer, Int, Constant), (*expansion).inlineMemory).with(ast.InlineMemSet)
	case "counted_by_ref":
		return ofSema(Function(Void, AsWritten), CountedByRef)
	case "memcpy":
		return plain(Function(Pointer, Pointer, ConstPointer, Size), ast.MemCopy)
	case "memmove":
		return plain(Function(Pointer, Pointer, ConstPointer, Size), ast.MemMove)
	case "memset":
		return plain(Function(Pointer, Pointer, Int, Size), ast.MemSet)
	case "strlen":
		return expanded(Function(Size, ConstString), (*expansion).stringLength)
	case "strcmp":
		return expanded(Function(Int, ConstString, ConstString), (*expansion).stringOrder)
	case "choose_expr":
		return expanded(Function(Void, Constant, AsWritten, AsWritten), (*expansion).chooseExpr)
	case "constant_p":
		return ofSema(Function(Int, Any), ConstantP)
	case "classify_type":
		return expanded(Function(Int, Any), (*expansion).classifyType)
	case "object_size":
		return ofSema(Function(Size, Any, Constant), ObjectSize)
	case "dynamic_object_size":
		return ofSema(Function(Size, Any, Constant), DynamicObjectSize)
	case "expect":
		return expanded(Function(Long, Long, Long), (*expansion).expect)
	case "expect_with_probability":
		return expanded(Function(Long, Long, Long, Double), (*expansion).expect)
	case "unpredictable":
		return expanded(Function(Long, Long), (*expansion).firstArgument)
	case "assume_aligned":
		signature := Function(Pointer, ConstPointer, Constant, Size).optional(1)
		return Builtin{Signature: signature, Kind: AssumeAligned, expand: (*expansion).firstArgument}
	case "extract_return_addr", "frob_return_addr":
		return expanded(Function(Pointer, Pointer), (*expansion).firstArgument)
	case "assume":
		return expanded(Function(Void, Bool), (*expansion).assume).with(ast.Assume)
	case "prefetch":
		return expanded(Function(Void, Any, Constant, Constant).optional(2), (*expansion).prefetch)
	case "unreachable":
		return plain(Function(Void), ast.Unreachable)
	case "trap":
		return plain(Function(Void), ast.Trap)
	case "debugtrap":
		return plain(Function(Void), ast.DebugTrap)
	case "frame_address":
		return expanded(Function(Pointer, Constant), (*expansion).frameLevel).with(ast.FrameAddress)
	case "return_address":
		return expanded(Function(Pointer, Constant), (*expansion).frameLevel).with(ast.ReturnAddress)
	case "thread_pointer":
		return plain(Function(Pointer), ast.ThreadPointer)
	case "readcyclecounter":
		return plain(Function(ULongLong), ast.CycleCounter)
	case "unwind_init":
		return plain(Function(Void), ast.UnwindInit)
	case "__clear_cache":
		return plain(Function(Void, Pointer, Pointer), ast.ClearCache)
	case "setjmp":
		return plain(Function(Int, Pointer), ast.SetJump)
	case "longjmp":
		return plain(Function(Void, Pointer, Constant), ast.LongJump)
	case "addressof":
		return ofSema(Function(Void, AsWritten), AddressOf)
	case "nontemporal_load":
		return expanded(Function(Void, Any), (*expansion).nontemporal)
	case "nontemporal_store":
		return expanded(Function(Void, Any, Any), (*expansion).nontemporal)
	case "shufflevector":
		return expanded(variadic(Void, Any, Any), (*expansion).shuffle)
	case "cpu_init":
		return ofSema(Function(Void), CPUInit)
	}
	return Builtin{}
}

// rareBuiltin is the part of the table that is looked in last.
func rareBuiltin(name string) Builtin {
	switch name {
	case "cpu_supports":
		return ofSema(Function(Bool, ConstString), CPUSupports)
	case "cpu_is":
		return ofSema(Function(Bool, ConstString), CPUIs)
	case "LINE":
		return ofSema(Function(UInt), Line)
	case "COLUMN":
		return ofSema(Function(UInt), Column)
	case "FILE":
		return ofSema(Function(ConstString), File)
	case "FILE_NAME":
		return ofSema(Function(ConstString), FileName)
	case "FUNCTION":
		return ofSema(Function(ConstString), FunctionName)
	case "align_up":
		return expanded(Function(Void, Any, Any), func(b *expansion) ast.Expr { return b.align(alignUp) })
	case "align_down":
		return expanded(Function(Void, Any, Any), func(b *expansion) ast.Expr { return b.align(alignDown) })
	case "is_aligned":
		return expanded(Function(Void, Any, Any), func(b *expansion) ast.Expr { return b.align(testAlignment) })
	case "assume_separate_storage":
		return expanded(Function(Void, Any, Any), (*expansion).onlyEffects)
	case "assume_dereferenceable":
		return expanded(Function(Void, ConstPointer, Size), (*expansion).onlyEffects)
	case "annotation":
		return expanded(Function(Void, Any, ConstString), func(b *expansion) ast.Expr { return b.Args[0] })
	case "nondeterministic_value":
		return expanded(Function(Void, Any), (*expansion).anyValue)
	case "verbose_trap":
		return expanded(Function(Void, ConstString, ConstString), (*expansion).verboseTrap)
	case "char_memchr":
		return expanded(Function(String, ConstString, Int, Size), (*expansion).findCharacter)
	case "set_flt_rounds":
		return plain(Function(Void, Int), ast.SetRoundingMode)
	case "stack_address":
		return plain(Function(Pointer), ast.StackSave)
	case "dwarf_cfa":
		return expanded(Function(Pointer), (*expansion).callFrameAddress)
	case "dump_struct":
		return expanded(variadic(Void, Any, Any), (*expansion).dumpStruct)
	case "eh_return_data_regno":
		return expanded(Function(Int, Constant), (*expansion).exceptionRegister)
	case "extend_pointer":
		return expanded(Function(Size, Pointer), (*expansion).firstArgument)
	case "__memcpy_chk":
		return fortifiedMemory(name, ast.MemCopy)
	case "__memmove_chk":
		return fortifiedMemory(name, ast.MemMove)
	case "__memset_chk":
		return fortifiedMemory(name, ast.MemSet)
	case "os_log_format":
		return expanded(variadic(Pointer, Pointer, AsWritten), (*expansion).logFormat)
	case "os_log_format_buffer_size":
		return expanded(variadic(Size, AsWritten), (*expansion).logBufferSize)
	case "__CFStringMakeConstantString":
		return ofSema(Function(Void, AsWritten), ConstantString)
	case "bswapg":
		return expanded(Function(Void, Any), (*expansion).swapAnyBytes).with(ast.ByteSwap)
	}
	return lanewiseBuiltin(name)
}

func integerBuiltin(name string) Builtin {
	switch name {
	case "clzg":
		return expanded(Function(Int, Any, Int).optional(1), (*expansion).countBits).with(ast.LeadingZeros)
	case "ctzg":
		return expanded(Function(Int, Any, Int).optional(1), (*expansion).countBits).with(ast.TrailingZeros)
	case "popcountg":
		return expanded(Function(Int, Any), (*expansion).countBits).with(ast.PopCount)
	case "clzs":
		return expanded(Function(Int, UShort), (*expansion).countBits).with(ast.LeadingZeros)
	case "ctzs":
		return expanded(Function(Int, UShort), (*expansion).countBits).with(ast.TrailingZeros)
	case "abs":
		return expanded(Function(Int, Int), (*expansion).absoluteValue)
	case "labs":
		return expanded(Function(Long, Long), (*expansion).absoluteValue)
	case "llabs":
		return expanded(Function(LongLong, LongLong), (*expansion).absoluteValue)
	}
	if base, ok := strings.CutSuffix(name, "_overflow"); ok {
		return overflowBuiltin(base)
	}
	for _, form := range [...]suffixed{{"8", UChar}, {"16", UShort}, {"32", UInt}, {"64", Uint64}} {
		if base, ok := strings.CutSuffix(name, form.suffix); ok {
			return permutingBuiltin(base, form.typ)
		}
	}
	for _, form := range [...]suffixed{{"b", UChar}, {"s", UShort}, {"", UInt}, {"l", ULong}, {"ll", ULongLong}} {
		if base, ok := strings.CutSuffix(name, form.suffix); ok {
			if b := unsignedBuiltin(base, form.typ); b.Kind != Unknown {
				return b
			}
		}
	}
	return Builtin{}
}

// signed returns the twin of UInt, ULong or ULongLong.
func signed(t Type) Type { return t - (UInt - Int) }

// unsignedBuiltin looks up a name whose suffix gave the unsigned type t.
func unsignedBuiltin(base string, t Type) Builtin {
	switch {
	case base == "addc":
		return expanded(Function(t, t, t, t, Any), (*expansion).withCarry).with(ast.AddOverflows)
	case base == "subc":
		return expanded(Function(t, t, t, t, Any), (*expansion).withCarry).with(ast.SubOverflows)
	case t == UChar || t == UShort:
	case base == "clz":
		return expanded(Function(Int, t), (*expansion).countBits).with(ast.LeadingZeros)
	case base == "ctz":
		return expanded(Function(Int, t), (*expansion).countBits).with(ast.TrailingZeros)
	case base == "popcount":
		return expanded(Function(Int, t), (*expansion).countBits).with(ast.PopCount)
	case base == "parity":
		return expanded(Function(Int, t), (*expansion).parity)
	case base == "ffs":
		return expanded(Function(Int, signed(t)), (*expansion).firstSetBit)
	case base == "clrsb":
		return expanded(Function(Int, signed(t)), (*expansion).redundantSignBits)
	}
	return Builtin{}
}

func permutingBuiltin(base string, t Type) Builtin {
	switch {
	case base == "bswap" && t != UChar:
		return expanded(Function(t, t), (*expansion).permuteBits).with(ast.ByteSwap)
	case base == "bitreverse":
		return expanded(Function(t, t), (*expansion).permuteBits).with(ast.BitReverse)
	case base == "rotateleft":
		return expanded(Function(t, t, t), (*expansion).permuteBits).with(ast.RotateLeft)
	case base == "rotateright":
		return expanded(Function(t, t, t), (*expansion).permuteBits).with(ast.RotateRight)
	}
	return Builtin{}
}

// overflowBuiltin looks up add, sub or mul, or a form such as saddl that names its type.
func overflowBuiltin(name string) Builtin {
	if b := overflowOf(name, Any); b.Kind != Unknown {
		return b
	}
	for _, form := range [...]suffixed{{"", UInt}, {"l", ULong}, {"ll", ULongLong}} {
		var b Builtin
		switch base, ok := strings.CutSuffix(name, form.suffix); {
		case ok && strings.HasPrefix(base, "u"):
			b = overflowOf(base[1:], form.typ)
		case ok && strings.HasPrefix(base, "s"):
			b = overflowOf(base[1:], signed(form.typ))
		}
		if b.Kind != Unknown {
			return b
		}
	}
	return Builtin{}
}

func overflowOf(verb string, t Type) Builtin {
	b := expanded(Function(Bool, t, t, Any), (*expansion).overflow)
	switch verb {
	case "add":
		return b.with(ast.AddOverflows).withOperator(token.Plus)
	case "sub":
		return b.with(ast.SubOverflows).withOperator(token.Minus)
	case "mul":
		return b.with(ast.MulOverflows).withOperator(token.Star)
	}
	return Builtin{}
}

func floatBuiltin(name string) Builtin {
	ofOne, ofTwo := Function(Int, Any), Function(Int, Any, Any)
	switch name {
	case "isnan":
		return expanded(ofOne, asking((*floatValue).isNaN))
	case "isinf":
		return expanded(ofOne, asking((*floatValue).isInfinite))
	case "isinf_sign":
		return expanded(ofOne, asking((*floatValue).signOfInfinity))
	case "isfinite":
		return expanded(ofOne, asking((*floatValue).isFinite))
	case "isnormal":
		return expanded(ofOne, asking((*floatValue).isNormal))
	case "issubnormal":
		return expanded(ofOne, asking((*floatValue).isSubnormal))
	case "iszero":
		return expanded(ofOne, asking((*floatValue).isZero))
	case "signbit":
		return expanded(ofOne, asking((*floatValue).isNegative))
	case "isgreater":
		return expanded(ofTwo, (*expansion).compareFloats).withOperator(token.Greater)
	case "isgreaterequal":
		return expanded(ofTwo, (*expansion).compareFloats).withOperator(token.GreaterEqual)
	case "isless":
		return expanded(ofTwo, (*expansion).compareFloats).withOperator(token.Less)
	case "islessequal":
		return expanded(ofTwo, (*expansion).compareFloats).withOperator(token.LessEqual)
	case "islessgreater":
		return expanded(ofTwo, (*expansion).compareFloats).withOperator(token.NotEqual)
	case "isunordered":
		return expanded(ofTwo, (*expansion).compareFloats)
	case "issignaling":
		return expanded(ofOne, (*expansion).testFloatClasses)
	case "isfpclass":
		return expanded(Function(Int, Any, Constant), (*expansion).testFloatClasses)
	case "fpclassify":
		return expanded(Function(Int, Int, Int, Int, Int, Int, Any), (*expansion).classifyFloat)
	case "complex":
		return expanded(Function(Void, Any, Any), (*expansion).complexOfParts)
	case "flt_rounds":
		return plain(Function(Int), ast.RoundingMode)
	}
	for base, real := range floatingForms(name) {
		if b := typedFloatBuiltin(base, real); b.Kind != Unknown {
			return b
		}
	}
	return Builtin{}
}

func typedFloatBuiltin(base string, real Type) Builtin {
	switch base {
	case "inf", "huge_val":
		return expanded(Function(real), (*expansion).infinity)
	case "nan":
		return expanded(Function(real, ConstString), func(b *expansion) ast.Expr { return b.notANumber(true) })
	case "nans":
		return expanded(Function(real, ConstString), func(b *expansion) ast.Expr { return b.notANumber(false) })
	case "fabs":
		return expanded(Function(real, real), func(b *expansion) ast.Expr { return b.magnitude(b.Args[0]) })
	case "copysign":
		return expanded(uniform(real, real, 2), func(b *expansion) ast.Expr { return b.copySign(b.Args[0], b.Args[1]) })
	case "fmax", "fmin", "fmaximum_num", "fminimum_num":
		return extremeBuiltin(base, real)
	case "powi":
		if real != Float16 {
			return plain(Function(real, real, Int), ast.IntegerPower)
		}
	case "creal":
		return expanded(Function(real, complexOf|real), func(b *expansion) ast.Expr { return b.complexPart(false) })
	case "cimag":
		return expanded(Function(real, complexOf|real), func(b *expansion) ast.Expr { return b.complexPart(true) })
	case "conj":
		return expanded(Function(complexOf|real, complexOf|real), (*expansion).conjugate)
	}
	switch {
	case real != Float && real != LongDouble:
	case base == "signbit":
		return expanded(Function(Int, real), asking((*floatValue).isNegative))
	case base == "isinf":
		return expanded(Function(Int, real), asking((*floatValue).isInfinite))
	case base == "isnan":
		return expanded(Function(Int, real), asking((*floatValue).isNaN))
	}
	return scalarLaneBuiltin(base, real)
}

func fortifiedMemory(name string, operation ast.Operation) Builtin {
	signature, _ := fortified(name)
	return expanded(signature, (*expansion).checkedMemory).with(operation)
}
