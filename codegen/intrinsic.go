package codegen

import (
	"minicc/ast"
	"minicc/internal/intrinsics"
	"minicc/ir"
	"minicc/types"
)

// intrinsic emits a call of one of the processor's intrinsics.
func (g *emitter) intrinsic(e *ast.Builtin) operand {
	in := g.Intrinsics[e.Intrinsic]
	call := intrinsics.Call{Builder: &g.b.ir, Host: intrinsicHost{g}, Intrinsic: in}
	call.Args = make([]ir.Value, len(e.Args))
	for i, arg := range e.Args {
		if in.Params[i].Tuple == 0 || in.Params[i].Pointer {
			call.Args[i] = g.scalar(arg)
			continue
		}
		if call.Tuples == nil {
			call.Tuples = make([][]ir.Value, len(e.Args))
		}
		from, vector := g.inMemory(arg, arg.Type()), vectorOfTuple(arg.Type())
		for part := range int64(in.Params[i].Tuple) {
			call.Tuples[i] = append(call.Tuples[i], g.load(from.at(part*vector.Size), vector))
		}
	}
	g.locate(e.P)
	g.requireFeatures(call.Needs(g.enabled()), "intrinsic", in.Name, e.P)
	if in.Before == 0 || !g.enabled().Has(in.Before) {
		g.require(in.Since, in.Name, e.P)
	}
	isLowered := g.b.Reachable() && g.immediatesFit(in, e.Args)
	if in.Result.Tuple > 0 {
		if isLowered {
			call.Lower(g.valueType(vectorOfTuple(e.T)))
		}
		return operand{place: g.tupleOf(call.Results, e.T)}
	}
	if !isLowered {
		return operand{re: ir.Undef(g.valueType(e.T))}
	}
	return operand{re: call.Lower(g.valueType(e.T))}
}

// immediatesFit refuses a value that sema let pass because it seemed that nothing could reach the call.
func (g *emitter) immediatesFit(in *intrinsics.Intrinsic, args []ast.Expr) bool {
	for i, param := range in.Params {
		if !param.IsImmediate() {
			continue
		}
		if fault := param.Range.Fault(args[i].(*ast.Constant).Saturated()); fault != "" {
			g.refuse(fault, args[i].Pos())
			return false
		}
	}
	return true
}

func vectorOfTuple(t *types.Type) *types.Type { return t.Tag.Fields[0].Type.Elem }

// tupleOf stores a result that is a structure of vectors, and returns where it is.
func (g *emitter) tupleOf(parts []ir.Value, t *types.Type) place {
	to, vector := g.transient(t), vectorOfTuple(t)
	for i, part := range parts {
		g.store(to.at(int64(i)*vector.Size), part, vector)
	}
	return to
}

// intrinsicHost is what the table of intrinsics sees of an emitter.
type intrinsicHost struct{ g *emitter }

func (h intrinsicHost) CallLLVM(name string, result ir.Type, args ...ir.Value) ir.Value {
	return h.g.callHelper(name, result, args...)
}

func (h intrinsicHost) FloatArithmetic(op ir.Opcode, x, y ir.Value) ir.Value {
	return h.g.floatArithmetic(op, x, y, false)
}

func (h intrinsicHost) FloatCast(op ir.Opcode, x ir.Value, to ir.Type) ir.Value {
	return h.g.floatCast(op, x, to)
}

func (h intrinsicHost) CompareFloats(predicate ir.Predicate, x, y ir.Value, quiet bool) ir.Value {
	return h.g.compareFloats(predicate, x, y, quiet)
}

func (h intrinsicHost) MayContract() bool { return h.g.contraction() != ast.Off }

func (h intrinsicHost) FloatFunction(name string, args ...ir.Value) ir.Value {
	g, t := h.g, args[0].Type
	typed := name + "." + g.mangled(t)
	if g.isStrict {
		switch name {
		case "sqrt", "fma", "fmuladd", "rint", "nearbyint":
			return g.constrained(typed, t, append(args[:len(args):len(args)], g.rounding())...)
		case "floor", "ceil", "trunc", "round", "roundeven", "minnum", "maxnum", "minimum", "maximum":
			return g.constrained(typed, t, args...)
		}
	}
	v := g.callHelper("llvm."+typed, t, args...)
	g.b.ir.AddFlags(v, g.floatFlags())
	return v
}
