package sema

import (
	"strings"

	"minicc/ast"
	"minicc/target"
	"minicc/token"
)

// builtin is an entry of the table of builtins.
type builtin struct {
	// signature is as in library.go. In it * takes any value, & any expression
	// as it is, k an integer constant, and ? makes the parameters after it optional.
	signature string
	check     func(*Checker, *builtinCall) ast.Expr
	operation ast.Operation
	op        token.Kind
}

func operation(signature string, operation ast.Operation) builtin {
	return builtin{signature: signature, check: (*Checker).plainOperation, operation: operation}
}

func special(signature string, check func(*Checker, *builtinCall) ast.Expr) builtin {
	return builtin{signature: signature, check: check}
}

func isReservedForBuiltins(name string) bool {
	return strings.HasPrefix(name, "__builtin_") || strings.HasPrefix(name, "__sync_") || strings.HasPrefix(name, "__c11_atomic_")
}

// findBuiltin looks a name up. The entry's check is nil if there is none.
func findBuiltin(name string) (b builtin, bare string) {
	if bare, ok := strings.CutPrefix(name, "__builtin_"); ok {
		for _, family := range [...]func(string) builtin{generalBuiltin, integerBuiltin, floatBuiltin, rareBuiltin} {
			if b = family(bare); b.check != nil {
				break
			}
		}
		return b, bare
	}
	if strings.HasPrefix(name, "__") {
		return atomicBuiltin(name), name
	}
	// These of the library's functions are builtins under their own names, so that they need no library.
	switch name {
	case "alloca", "memcpy", "memmove", "memset", "strlen", "abs", "labs", "llabs", "fabs", "fabsf", "fabsl", "copysign", "copysignf", "copysignl",
		"creal", "crealf", "creall", "cimag", "cimagf", "cimagl", "conj", "conjf", "conjl":
		return findBuiltin("__builtin_" + name)
	}
	return builtin{}, name
}

// HasBuiltin answers __has_builtin.
func (c *Checker) HasBuiltin(name string) bool {
	switch name {
	case "__builtin_va_arg", "__builtin_offsetof", "__builtin_types_compatible_p", "__builtin_convertvector",
		"__builtin_available", "__builtin_bit_cast", "__builtin_vectorelements":
		return true // these take more than expressions, so the parser knows them
	}
	if c.hasIntrinsicBuiltin(name) {
		return true
	}
	b, bare := findBuiltin(name)
	return b.check != nil && !c.targetLacks(bare) || librarySignature(bare) != "" && (bare != name || !c.Dialect.NoBuiltin && !c.Dialect.Freestanding)
}

// HasConstexprBuiltin answers __has_constexpr_builtin: whether a call with constant arguments is a constant.
func (c *Checker) HasConstexprBuiltin(name string) bool {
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
	if b.check != nil {
		return b.operation < ast.AddOverflows
	}
	b = floatBuiltin(bare)
	return b.check != nil && b.operation != ast.IntegerPower && !b.operation.IsLanewise()
}

// targetLacks reports whether a builtin is one that only other targets have.
func (c *Checker) targetLacks(bare string) bool {
	switch isMac := c.Target.OS == target.MacOS; {
	case bare == "__CFStringMakeConstantString":
		return !isMac
	case isMac && (bare == "thread_pointer" || bare == "cpu_supports" && c.Target.Arch == target.AArch64):
		return true
	}
	if strings.HasPrefix(bare, "cpu_") {
		return c.Target.Arch != target.X86_64 && (c.Target.Arch != target.AArch64 || bare != "cpu_supports")
	}
	return (bare == "setjmp" || bare == "longjmp") && !c.Target.HasBuiltinSetjmp ||
		strings.HasPrefix(bare, "ms_va_") && !c.Target.HasMicrosoftABI ||
		bare == "set_flt_rounds" && c.Target.Arch == target.RISCV64
}

func generalBuiltin(name string) builtin {
	switch name {
	case "va_start", "stdarg_start", "ms_va_start", "c23_va_start":
		return special("v&.", (*Checker).vaStart)
	case "va_end", "ms_va_end":
		return builtin{signature: "v&", check: (*Checker).vaOperation, operation: ast.VaEnd}
	case "va_copy", "ms_va_copy":
		return builtin{signature: "v&&", check: (*Checker).vaOperation, operation: ast.VaCopy}
	case "alloca", "alloca_uninitialized":
		return special("pz", (*Checker).alloca)
	case "alloca_with_align", "alloca_with_align_uninitialized":
		return special("pzk", (*Checker).alloca)
	case "memcpy_inline":
		return builtin{signature: "vpPk", check: (*Checker).inlineMemory, operation: ast.InlineMemCopy}
	case "memset_inline":
		return builtin{signature: "vpik", check: (*Checker).inlineMemory, operation: ast.InlineMemSet}
	case "counted_by_ref":
		return special("v&", (*Checker).countedByRef)
	case "memcpy":
		return operation("ppPz", ast.MemCopy)
	case "memmove":
		return operation("ppPz", ast.MemMove)
	case "memset":
		return operation("ppiz", ast.MemSet)
	case "strlen":
		return special("zS", (*Checker).stringLength)
	case "strcmp":
		return special("iSS", (*Checker).stringOrder)
	case "choose_expr":
		return special("vk&&", (*Checker).chooseExpr)
	case "constant_p":
		return special("i*", (*Checker).constantP)
	case "classify_type":
		return special("i*", (*Checker).classifyType)
	case "object_size", "dynamic_object_size":
		return special("z*k", (*Checker).objectSize)
	case "expect":
		return special("lll", (*Checker).expect)
	case "expect_with_probability":
		return special("llld", (*Checker).expect)
	case "unpredictable":
		return special("ll", (*Checker).firstArgument)
	case "assume_aligned":
		return special("pPk?z", (*Checker).firstArgument)
	case "extract_return_addr", "frob_return_addr":
		return special("pp", (*Checker).firstArgument)
	case "assume":
		return special("vb", (*Checker).assume)
	case "prefetch":
		return special("v*?kk", (*Checker).prefetch)
	case "unreachable":
		return operation("v", ast.Unreachable)
	case "trap":
		return operation("v", ast.Trap)
	case "debugtrap":
		return operation("v", ast.DebugTrap)
	case "frame_address":
		return builtin{signature: "pk", check: (*Checker).frameLevel, operation: ast.FrameAddress}
	case "return_address":
		return builtin{signature: "pk", check: (*Checker).frameLevel, operation: ast.ReturnAddress}
	case "thread_pointer":
		return operation("p", ast.ThreadPointer)
	case "readcyclecounter":
		return operation("U", ast.CycleCounter)
	case "unwind_init":
		return operation("v", ast.UnwindInit)
	case "__clear_cache":
		return operation("vpp", ast.ClearCache)
	case "setjmp":
		return operation("ip", ast.SetJump)
	case "longjmp":
		return operation("vpk", ast.LongJump)
	case "addressof":
		return special("v&", func(c *Checker, b *builtinCall) ast.Expr { return c.addressOf(b.args[0], b.pos) })
	case "nontemporal_load":
		return special("v*", (*Checker).nontemporal)
	case "nontemporal_store":
		return special("v**", (*Checker).nontemporal)
	case "shufflevector":
		return special("v**.", (*Checker).shuffle)
	case "cpu_init":
		return special("v", func(c *Checker, b *builtinCall) ast.Expr { return c.initializeProbes(b.pos) })
	case "cpu_supports", "cpu_is":
		return special("bS", (*Checker).askProcessor)
	case "LINE", "COLUMN":
		return special("u", (*Checker).sourcePlace)
	case "FILE", "FILE_NAME", "FUNCTION":
		return special("S", (*Checker).sourcePlace)
	}
	return builtin{}
}

// rareBuiltin is the part of the table that is looked in last.
func rareBuiltin(name string) builtin {
	switch name {
	case "align_up", "align_down", "is_aligned":
		return special("v**", (*Checker).alignValue)
	case "assume_separate_storage":
		return special("v**", (*Checker).onlyEffects)
	case "assume_dereferenceable":
		return special("vPz", (*Checker).onlyEffects)
	case "annotation":
		return special("v*S", func(c *Checker, b *builtinCall) ast.Expr { return b.args[0] })
	case "nondeterministic_value":
		return special("v*", (*Checker).anyValue)
	case "verbose_trap":
		return special("vSS", func(c *Checker, b *builtinCall) ast.Expr { return c.builtin(b.result, b.pos, ast.Trap) })
	case "char_memchr":
		return special("sSiz", func(c *Checker, b *builtinCall) ast.Expr {
			return c.convert(c.callLibrary("memchr", librarySignature("memchr"), b.args, b.pos), b.result)
		})
	case "set_flt_rounds":
		return operation("vi", ast.SetRoundingMode)
	case "stack_address":
		return operation("p", ast.StackSave)
	case "dwarf_cfa":
		return special("p", func(c *Checker, b *builtinCall) ast.Expr {
			return c.builtin(b.result, b.pos, ast.CallFrameAddress, c.integer(c.types.Int, b.pos, 0))
		})
	case "dump_struct":
		return special("v**.", (*Checker).dumpStruct)
	case "eh_return_data_regno":
		return special("ik", (*Checker).exceptionRegister)
	case "extend_pointer":
		return special("zp", (*Checker).firstArgument)
	case "__memcpy_chk":
		return builtin{signature: "ppPzz", check: (*Checker).checkedMemory, operation: ast.MemCopy}
	case "__memmove_chk":
		return builtin{signature: "ppPzz", check: (*Checker).checkedMemory, operation: ast.MemMove}
	case "__memset_chk":
		return builtin{signature: "ppizz", check: (*Checker).checkedMemory, operation: ast.MemSet}
	case "os_log_format":
		return special("pp&.", (*Checker).logFormat)
	case "os_log_format_buffer_size":
		return special("z&.", (*Checker).logBufferSize)
	case "__CFStringMakeConstantString":
		return special("v&", (*Checker).constantString)
	case "bswapg":
		return builtin{signature: "v*", check: (*Checker).swapAnyBytes, operation: ast.ByteSwap}
	}
	return lanewiseBuiltin(name)
}

func integerBuiltin(name string) builtin {
	for i, suffix := range [...]string{"", "l", "ll", "s", "g"} {
		signed, unsigned := "ilLi*"[i:i+1], "uZUH*"[i:i+1]
		switch base, _ := strings.CutSuffix(name, suffix); {
		case len(base)+len(suffix) != len(name):
		case base == "clz" && suffix == "g":
			return builtin{signature: "i*?i", check: (*Checker).countBits, operation: ast.LeadingZeros}
		case base == "ctz" && suffix == "g":
			return builtin{signature: "i*?i", check: (*Checker).countBits, operation: ast.TrailingZeros}
		case base == "clz":
			return builtin{signature: "i" + unsigned, check: (*Checker).countBits, operation: ast.LeadingZeros}
		case base == "ctz":
			return builtin{signature: "i" + unsigned, check: (*Checker).countBits, operation: ast.TrailingZeros}
		case base == "popcount" && suffix != "s":
			return builtin{signature: "i" + unsigned, check: (*Checker).countBits, operation: ast.PopCount}
		case i > 2:
		case base == "parity":
			return special("i"+unsigned, (*Checker).parity)
		case base == "ffs":
			return special("i"+signed, (*Checker).firstSetBit)
		case base == "clrsb":
			return special("i"+signed, (*Checker).redundantSignBits)
		}
	}
	switch name {
	case "abs":
		return special("ii", (*Checker).absoluteValue)
	case "labs":
		return special("ll", (*Checker).absoluteValue)
	case "llabs":
		return special("LL", (*Checker).absoluteValue)
	}
	for i, suffix := range [...]string{"b", "s", "", "l", "ll"} {
		signature := strings.Repeat("BHuZU"[i:i+1], 4) + "*"
		switch name {
		case "addc" + suffix:
			return builtin{signature: signature, check: (*Checker).withCarry, operation: ast.AddOverflows}
		case "subc" + suffix:
			return builtin{signature: signature, check: (*Checker).withCarry, operation: ast.SubOverflows}
		}
	}
	if base, ok := strings.CutSuffix(name, "_overflow"); ok {
		return overflowBuiltin(base)
	}
	for i, width := range [...]string{"8", "16", "32", "64"} {
		t := "BHuq"[i : i+1]
		switch name {
		case "bswap" + width:
			if i > 0 {
				return builtin{signature: t + t, check: (*Checker).permuteBits, operation: ast.ByteSwap}
			}
		case "bitreverse" + width:
			return builtin{signature: t + t, check: (*Checker).permuteBits, operation: ast.BitReverse}
		case "rotateleft" + width:
			return builtin{signature: t + t + t, check: (*Checker).permuteBits, operation: ast.RotateLeft}
		case "rotateright" + width:
			return builtin{signature: t + t + t, check: (*Checker).permuteBits, operation: ast.RotateRight}
		}
	}
	return builtin{}
}

// overflowBuiltin looks up add, sub or mul, or a form such as saddl that names its type.
func overflowBuiltin(name string) builtin {
	for i, verb := range [...]string{"add", "sub", "mul"} {
		sign, size, found := strings.Cut(name, verb)
		b := builtin{check: (*Checker).overflow, operation: ast.AddOverflows + ast.Operation(i), op: [...]token.Kind{token.Plus, token.Minus, token.Star}[i]}
		switch {
		case !found || size != "" && size != "l" && size != "ll":
			continue
		case sign+size == "":
			b.signature = "b***"
		case sign == "s":
			b.signature = "b" + strings.Repeat("ilL"[len(size):len(size)+1], 2) + "*"
		case sign == "u":
			b.signature = "b" + strings.Repeat("uZU"[len(size):len(size)+1], 2) + "*"
		default:
			continue
		}
		return b
	}
	return builtin{}
}

func floatBuiltin(name string) builtin {
	switch name {
	case "isnan", "isinf", "isinf_sign", "isfinite", "isnormal", "issubnormal", "iszero", "signbit":
		return special("i*", (*Checker).testFloat)
	case "issignaling":
		return special("i*", (*Checker).testFloatClasses)
	case "isfpclass":
		return special("i*k", (*Checker).testFloatClasses)
	case "signbitf", "isinff", "isnanf":
		return special("if", (*Checker).testFloat)
	case "signbitl", "isinfl", "isnanl":
		return special("iD", (*Checker).testFloat)
	case "fpclassify":
		return special("iiiiii*", (*Checker).classifyFloat)
	case "isgreater":
		return builtin{signature: "i**", check: (*Checker).compareFloats, op: token.Greater}
	case "isgreaterequal":
		return builtin{signature: "i**", check: (*Checker).compareFloats, op: token.GreaterEqual}
	case "isless":
		return builtin{signature: "i**", check: (*Checker).compareFloats, op: token.Less}
	case "islessequal":
		return builtin{signature: "i**", check: (*Checker).compareFloats, op: token.LessEqual}
	case "islessgreater", "isunordered":
		return special("i**", (*Checker).compareFloats)
	case "complex":
		return special("v**", (*Checker).complexOfParts)
	case "flt_rounds":
		return operation("i", ast.RoundingMode)
	}
	var b builtin
	floatFamily(name, func(base string) bool {
		b = typedFloatBuiltin(base, strings.TrimPrefix(name, base))
		return b.check != nil
	})
	return b
}

func typedFloatBuiltin(base, suffix string) builtin {
	_, letter := floatFamily(suffix, func(rest string) bool { return rest == "" })
	real, complex := string(letter), string('1'+byte(strings.IndexByte("hfdDQ", letter)))
	switch base {
	case "inf", "huge_val":
		return special(real, (*Checker).infinity)
	case "nan", "nans":
		return special(real+"S", (*Checker).notANumber)
	case "fabs":
		return special(real+real, func(c *Checker, b *builtinCall) ast.Expr { return c.magnitude(b.args[0]) })
	case "copysign":
		return special(real+real+real, func(c *Checker, b *builtinCall) ast.Expr { return c.copySign(b.args[0], b.args[1]) })
	case "powi":
		if letter != 'h' {
			return operation(real+real+"i", ast.IntegerPower)
		}
	case "creal", "cimag":
		return special(real+complex, func(c *Checker, b *builtinCall) ast.Expr {
			return c.rvalue(c.ComplexPart(b.args[0], base == "cimag", b.pos))
		})
	case "conj":
		return special(complex+complex, func(c *Checker, b *builtinCall) ast.Expr {
			return &ast.Unary{Node: ast.Node{T: b.result, P: b.pos, Op: token.Tilde}, X: b.args[0]}
		})
	}
	return scalarLaneBuiltin(base, real)
}
