package codegen

import (
	"minicc/ast"
	"minicc/ir"
	"minicc/types"
)

// operand is a value of any type: a scalar, the two parts of a complex number, or the place of an aggregate.
type operand struct {
	re, im ir.Value
	place  place
}

// evaluate emits an expression of any type. An aggregate may be left where it is, so it must be used at once.
func (g *emitter) evaluate(e ast.Expr) operand {
	switch t := e.Type(); {
	case isInRegister(t):
		return operand{re: g.scalar(e)}
	case t.Kind == types.Complex:
		return g.complex(e)
	case t.Kind == types.Void:
		g.discard(e)
		return operand{}
	}
	return operand{place: g.inMemory(e, e.Type())}
}

func (g *emitter) loadOperand(p place, t *types.Type) operand {
	switch {
	case isInRegister(t):
		return operand{re: g.load(p, t)}
	case t.Kind == types.Complex:
		return operand{re: g.load(g.complexPart(p, t, false), t.Elem), im: g.load(g.complexPart(p, t, true), t.Elem)}
	}
	return operand{place: p}
}

func (g *emitter) storeOperand(p place, v operand, t *types.Type) {
	switch {
	case isInRegister(t):
		g.store(p, v.re, t)
	case t.Kind == types.Complex:
		g.store(g.complexPart(p, t, false), v.re, t.Elem)
		g.store(g.complexPart(p, t, true), v.im, t.Elem)
	default:
		g.copyBytes(p, v.place, t.Size)
	}
}
