package codegen

// A flag can give long double a format that the C library does not share. The functions that clang takes for plain
// arithmetic still work there, because LLVM calls those of the type that has that format. This file does the same.

import (
	"strings"

	"minicc/ast"
	"minicc/source"
	"minicc/target"
	"minicc/types"
)

// isArithmetic reports whether clang takes a function for plain arithmetic, given the name of its form for double.
func (o *Options) isArithmetic(name string) bool {
	switch name {
	case "ceil", "copysign", "fabs", "floor", "fma", "fmax", "fmin", "frexp", "modf", "nearbyint", "rint", "round",
		"roundeven", "trunc":
		return true
	case "acos", "asin", "atan", "atan2", "cos", "cosh", "exp", "exp2", "exp10", "fmod", "ldexp", "llrint", "llround",
		"log", "log10", "log2", "lrint", "lround", "pow", "sin", "sinh", "sqrt", "tan", "tanh":
		return o.NoMathErrno
	}
	return false
}

// longDoubleSubstitute returns the name of the function to call in place of one such as floorl, or "".
func (g *emitter) longDoubleSubstitute(function *ast.Object) string {
	if function == nil || !g.target.HasForeignLongDouble() {
		return ""
	}
	isDeclared := function.Pos != source.NoPos // and not named with __builtin_
	if isDeclared && (g.options.NoBuiltin || g.avoidsBuiltins()) {
		return ""
	}
	params := function.Type.Signature.Params
	takesLongDouble := len(params) > 0 && params[0].Type.Kind == types.LongDouble
	base, hasSuffix := strings.CutSuffix(function.Symbol(), "l")
	if !takesLongDouble || !hasSuffix || function.Linkage != ast.External || function.Is(ast.Defined) {
		return ""
	}
	if !g.options.isArithmetic(base) {
		return ""
	}
	if g.target.LongDoubleFormat == target.Binary128 {
		if g.target.OS != target.Linux || g.target.IsMusl {
			return "" // only glibc has functions of binary128
		}
		base += "f128"
	}
	g.assumeArithmetic(function)
	return base
}
