package codegen

// This file refuses what the LLVM of Options.BackendVersion would get wrong.

import (
	"fmt"

	"minicc/ast"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// require refuses a construct if the back end is older than the first that compiles it rightly.
func (g *emitter) require(version int, what string, pos source.Pos) {
	if have := g.options.BackendVersion; have != 0 && have < version {
		const format = "%s needs clang %d or later as the back end, and this one is clang %d"
		g.refuse(fmt.Sprintf(format, what, version, have), pos)
	}
}

// requireArithmetic checks an operator or a conversion, for which op is zero, on a type.
func (g *emitter) requireArithmetic(op token.Kind, t, other *types.Type, pos source.Pos) {
	t, other = t.Component(), other.Component()
	switch {
	case t.Kind == types.Float16 || t.Kind == types.Half:
		g.require(15, t.Kind.String(), pos)
	case t.Kind == types.BFloat16:
		g.require(19, "__bf16", pos) // earlier ones call libgcc 13 just to move it
	case t.IsBitPrecise() && t.Bits > 128 && (op == token.Slash || op == token.Percent || other.IsFloat()):
		g.require(16, "division or floating conversion of a _BitInt wider than 128 bits", pos)
	}
}

// checkVersion checks the expressions that an old back end gets wrong.
func (g *emitter) checkVersion(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Binary:
		g.requireArithmetic(e.Op, e.X.Type(), e.T, e.P)
	case *ast.Convert:
		g.requireArithmetic(0, e.X.Type(), e.T, e.P)
		g.requireArithmetic(0, e.T, e.X.Type(), e.P)
	case *ast.Load:
		g.requireArithmetic(0, e.T, e.T, e.P)
	case *ast.Call:
		g.requireArithmetic(0, e.T, e.T, e.P)
	case *ast.Constant:
		g.requireArithmetic(0, e.T, e.T, e.P)
	}
}

// requireConvention checks a call. Before LLVM 17, preserving a register could overwrite the result in it.
func (g *emitter) requireConvention(convention types.Convention, pos source.Pos) {
	switch convention {
	case types.PreserveMostConvention, types.PreserveAllConvention:
		g.require(17, "this calling convention", pos)
	case types.PreserveNoneConvention:
		g.require(19, "this calling convention", pos)
	}
}

// requireForDefinition checks what the attributes of a function ask of its body.
func (g *emitter) requireForDefinition(o *ast.Object) {
	g.requireConvention(o.Type.Signature.Convention, o.Pos)
	if entry := detailsOf(o).Entry; entry != nil && entry.ZeroedRegisters != "" {
		g.require(15, "'zero_call_used_regs'", o.Pos)
	}
	if o.Type.Signature.Variadic && g.splitsStack(o.Flags, o.Exemptions()) { // LLVM would crash
		message := "under -fsplit-stack, a variadic function needs the attribute 'no_split_stack'"
		if o.Body.Block != nil {
			message = "a variadic block is not supported under -fsplit-stack"
		}
		g.refuse(message, o.Pos)
	}
}
