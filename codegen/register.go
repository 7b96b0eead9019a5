package codegen

import (
	"strings"

	"minicc/ast"
	"minicc/ir"
	"minicc/types"
)

// This file lowers what is not in ordinary memory: global register variables, and objects in a segment.

func (g *emitter) registerName(o *ast.Object) ir.Value {
	return g.module.Tuple(g.module.MetadataString(o.Details.Register)).Value()
}

// readRegister returns a place that holds a copy of a global register variable.
func (g *emitter) readRegister(o *ast.Object) place {
	p := g.temporary(o.Type)
	g.b.Store(g.callHelper("llvm.read_register.i64", ir.I64, g.registerName(o)), p.base, p.access())
	return p
}

func (g *emitter) writeRegister(o *ast.Object, v ir.Value) {
	g.callHelper("llvm.write_register.i64", ir.Void, g.registerName(o), g.b.Cast(ir.PtrToInt, v, ir.I64))
}

// addressSpace returns LLVM's number for the segment that an object of type t is in.
func addressSpace(t *types.Type) uint32 {
	switch t.Qualifiers & types.Segments {
	case types.SegmentGS:
		return 256
	case types.SegmentFS:
		return 257
	}
	return 0
}

// changeSegment goes through a number, or the optimiser would take both pointers to be to one object.
func (g *emitter) changeSegment(v ir.Value, to ir.Type) ir.Value {
	if v.Type == to {
		return v
	}
	return g.b.Cast(ir.IntToPtr, g.b.Cast(ir.PtrToInt, v, ir.I64), to)
}

// constantAddress is changeSegment for an address that the linker knows, which may be wanted as a number.
func (u *unit) constantAddress(v ir.Value, to ir.Type) ir.Value {
	if v.Type != to && to.IsPointer() {
		return u.constantCast(ir.IntToPtr, u.constantCast(ir.PtrToInt, v, ir.I64), to)
	}
	return u.constantCast(ir.PtrToInt, v, to)
}

// memoryCallInSegment renames a form of memcpy or memset for its pointers, of which one at least is not plain.
func memoryCallInSegment(name string, to, source ir.Type) string {
	family, _, _ := strings.Cut(name, ".p0")
	if source.IsPointer() {
		return family + "." + to.Mangled() + "." + source.Mangled() + ".i64"
	}
	return family + "." + to.Mangled() + ".i64"
}
