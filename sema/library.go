package sema

import (
	"strings"

	"minicc/ast"
	"minicc/source"
	"minicc/types"
)

// This file knows the types of the C library's functions. Each can be called
// with the prefix __builtin_, and gets its true type if it is called undeclared.
//
// A signature is a letter for the result and one for each parameter, as in
// signatureType, and ends in a full stop if the function is variadic.

func (c *Checker) signatureType(letter byte) *types.Type {
	u := c.types
	pointer := func(t *types.Type, qualifiers types.Qualifiers) *types.Type {
		return u.PointerTo(u.Qualify(t, qualifiers))
	}
	switch letter {
	case 'p':
		return u.VoidPointer
	case 'P':
		return pointer(u.Void, types.Const)
	case 's':
		return pointer(u.Char, 0)
	case 'S':
		return pointer(u.Char, types.Const)
	case 'I':
		return pointer(u.Int, 0)
	case 'z':
		return u.Size
	case 'q':
		return u.Ranked(c.Target.Int64Rank, false)
	case 'w':
		return u.WideChar
	case 'x':
		return pointer(u.WideChar, 0)
	case 'X':
		return pointer(u.WideChar, types.Const)
	case 'a':
		if c.vaList.Kind == types.Array {
			return pointer(c.vaList.Elem, 0)
		}
		return c.vaList
	case '1', '2', '3', '4', '5':
		return u.ComplexOf(u.Basic(types.Float16 + types.Kind(letter-'1')))
	case '6', '7', '8':
		return pointer(u.Basic(types.Float+types.Kind(letter-'6')), 0)
	}
	return u.Basic([...]types.Kind{
		'v': types.Void, 'b': types.Bool, 'B': types.UnsignedChar, 'H': types.UnsignedShort, 'i': types.Int, 'u': types.UnsignedInt,
		'l': types.Long, 'Z': types.UnsignedLong, 'L': types.LongLong, 'U': types.UnsignedLongLong,
		'h': types.Float16, 'f': types.Float, 'd': types.Double, 'D': types.LongDouble, 'Q': types.Float128,
	}[letter])
}

func librarySignature(name string) string {
	switch name {
	case "abort":
		return "v"
	case "exit", "_exit", "_Exit":
		return "vi"
	case "abs", "ffs", "putchar", "isalnum", "isalpha", "isblank", "iscntrl", "isdigit", "isgraph", "islower", "isprint",
		"ispunct", "isspace", "isupper", "isxdigit", "tolower", "toupper":
		return "ii"
	case "labs":
		return "ll"
	case "llabs":
		return "LL"
	case "malloc", "alloca":
		return "pz"
	case "calloc", "aligned_alloc":
		return "pzz"
	case "realloc":
		return "ppz"
	case "free":
		return "vp"
	case "memcpy", "memmove", "mempcpy":
		return "ppPz"
	case "memset":
		return "ppiz"
	case "memcmp", "bcmp":
		return "iPPz"
	case "memchr":
		return "pPiz"
	case "bzero":
		return "vpz"
	case "bcopy":
		return "vPpz"
	case "strlen":
		return "zS"
	case "strcpy", "stpcpy", "strcat":
		return "ssS"
	case "strncpy", "stpncpy", "strncat":
		return "ssSz"
	case "strcmp", "strcasecmp":
		return "iSS"
	case "strncmp", "strncasecmp":
		return "iSSz"
	case "strchr", "strrchr", "index", "rindex":
		return "sSi"
	case "strstr", "strpbrk":
		return "sSS"
	case "strspn", "strcspn":
		return "zSS"
	case "strdup":
		return "sS"
	case "strndup":
		return "sSz"
	case "__memccpy_chk":
		return "ppPizz"
	case "__strlcpy_chk", "__strlcat_chk":
		return "zsSzz"
	case "wcslen":
		return "zX"
	case "wcscmp":
		return "iXX"
	case "wcsncmp", "wmemcmp":
		return "iXXz"
	case "wcschr":
		return "xXw"
	case "wmemchr":
		return "xXwz"
	case "wmemcpy", "wmemmove":
		return "xxXz"
	}
	if signature := formattingSignature(name); signature != "" {
		return signature
	}
	return mathSignature(name)
}

func formattingSignature(name string) string {
	switch name {
	case "puts":
		return "iS"
	case "printf", "scanf":
		return "iS."
	case "fprintf", "fscanf":
		return "ipS."
	case "sprintf":
		return "isS."
	case "sscanf":
		return "iSS."
	case "snprintf":
		return "iszS."
	case "vprintf", "vscanf":
		return "iSa"
	case "vfprintf", "vfscanf":
		return "ipSa"
	case "vsprintf":
		return "isSa"
	case "vsscanf":
		return "iSSa"
	case "vsnprintf":
		return "iszSa"
	case "__strlcpy_chk", "__strlcat_chk":
		return "zsSzz"
	case "__memccpy_chk":
		return "ppPizz"
	}
	// The other forms for _FORTIFY_SOURCE take a flag before the format, and the size of the destination.
	plain, isChecked := strings.CutSuffix(name, "_chk")
	if plain, hasPrefix := strings.CutPrefix(plain, "__"); isChecked && hasPrefix {
		signature := librarySignature(plain)
		switch {
		case strings.HasSuffix(plain, "printf") && strings.HasPrefix(signature, "is"):
			return strings.Replace(signature, "S", "izS", 1)
		case strings.HasSuffix(plain, "printf"):
			return strings.Replace(signature, "S", "iS", 1)
		case strings.HasPrefix(signature, "ppP"), strings.HasPrefix(signature, "ss"), plain == "memset":
			return signature + "z"
		}
	}
	return ""
}

// floatFamily looks up a name that may end in the suffix of a floating type.
// It returns the name without that, and the type's letter.
func floatFamily(name string, known func(string) bool) (base string, letter byte) {
	for i, suffix := range [...]string{"", "f", "l", "f16", "f128"} {
		if base, ok := strings.CutSuffix(name, suffix); ok && known(base) {
			return base, "dfDhQ"[i]
		}
	}
	return "", 0
}

func mathSignature(name string) string {
	base, letter := floatFamily(name, func(base string) bool { return mathPattern(base) != "" })
	if letter == 0 || letter == 'h' || letter == 'Q' && strings.Contains(mathPattern(base), "R") {
		return ""
	}
	rank := byte(strings.IndexByte("fdDQ", letter))
	return strings.NewReplacer("r", string(letter), "c", string('2'+rank), "R", string('6'+rank)).Replace(mathPattern(base))
}

// mathPattern is a signature in which r is the family's real type, R a pointer to that, and c its complex type.
func mathPattern(base string) string {
	switch base {
	case "acos", "acosh", "asin", "asinh", "atan", "atanh", "cbrt", "ceil", "cos", "cosh", "erf", "erfc", "exp", "exp2",
		"exp10", "expm1", "fabs", "floor", "lgamma", "log", "log10", "log1p", "log2", "logb", "nearbyint", "rint", "round",
		"roundeven", "sin", "sinh", "sqrt", "tan", "tanh", "tgamma", "trunc":
		return "rr"
	case "atan2", "copysign", "fdim", "fmax", "fmin", "fmod", "hypot", "nextafter", "pow", "remainder":
		return "rrr"
	case "fma":
		return "rrrr"
	case "nexttoward":
		return "rrD"
	case "ldexp", "scalbn":
		return "rri"
	case "scalbln":
		return "rrl"
	case "frexp":
		return "rrI"
	case "modf":
		return "rrR"
	case "sincos":
		return "vrRR"
	case "remquo":
		return "rrrI"
	case "ilogb":
		return "ir"
	case "lrint", "lround":
		return "lr"
	case "llrint", "llround":
		return "Lr"
	case "nan":
		return "rS"
	case "cabs", "carg", "creal", "cimag":
		return "rc"
	case "cacos", "cacosh", "casin", "casinh", "catan", "catanh", "ccos", "ccosh", "cexp", "clog", "conj", "cproj",
		"csin", "csinh", "csqrt", "ctan", "ctanh":
		return "cc"
	case "cpow":
		return "ccc"
	}
	return ""
}

// libraryType returns the type of a C library function, or nil if the name is not that of one.
func (c *Checker) libraryType(name string) *types.Type {
	t := c.libraryTypes[name]
	if t == nil {
		if letters := librarySignature(name); letters != "" {
			t = c.functionOfLetters(letters)
			c.libraryTypes[name] = t
		}
	}
	return t
}

func (c *Checker) functionOfLetters(letters string) *types.Type {
	letters, variadic := strings.CutSuffix(letters, ".")
	signature := types.Signature{Prototyped: true, Variadic: variadic, Result: c.signatureType(letters[0])}
	signature.NoReturn = letters == "v" || letters == "vi" // abort and the exits
	for i := 1; i < len(letters); i++ {
		t := c.signatureType(letters[i])
		signature.Params = append(signature.Params, types.Param{Type: t, Written: t})
	}
	return c.types.FunctionOf(signature)
}

// libraryBuiltin returns the library function that a name with the prefix __builtin_ stands for, or nil.
func (c *Checker) libraryBuiltin(name string) *ast.Object {
	if symbol, ok := strings.CutPrefix(name, "__builtin_"); ok && symbol != "alloca" {
		if o := c.library[symbol]; o != nil {
			return o
		}
		if t := c.libraryType(symbol); t != nil {
			return c.libraryFunction(symbol, t)
		}
	}
	return nil
}

func (c *Checker) libraryFunction(symbol string, t *types.Type) *ast.Object {
	o := c.newStatic(ast.Func, symbol, source.NoPos, t)
	o.Linkage, c.library[symbol] = ast.External, o
	return o
}

// callLibrary calls a function of the compiler's support library.
func (c *Checker) callLibrary(symbol, signature string, args []ast.Expr, pos source.Pos) ast.Expr {
	o := c.library[symbol]
	if o == nil {
		o = c.libraryFunction(symbol, c.functionOfLetters(signature))
	}
	return c.Call(c.use(o, o.Type, pos), args, pos)
}
