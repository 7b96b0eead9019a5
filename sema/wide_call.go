package sema

import (
	"minicc/ast"
	"minicc/source"
	"minicc/types"
)

// A vector of more than 16 bytes travels in one register where the processor has
// one that wide, and otherwise not. The target attribute can make the two ends
// of a call disagree. A later declaration may add it, so this waits for the end.

type wideCall struct {
	caller, callee *ast.Object
	vector         *types.Type
	pos            source.Pos
}

// noteWideCall remembers a call with such a vector. The callee is nil unless it is named.
func (c *Checker) noteWideCall(e *ast.Call, callee *ast.Object) {
	if c.function == nil || c.unevaluated > 0 || callee == nil && e.Callee.Type().Kind != types.Block {
		return
	}
	var widest *types.Type
	consider := func(t *types.Type) {
		if c.isWide(t) && (widest == nil || t.Size > widest.Size) {
			widest = t
		}
	}
	consider(e.T)
	for _, arg := range e.Args {
		consider(arg.Type())
	}
	if widest != nil {
		c.Warn.WideCall(e, callee)
		c.wideCalls = append(c.wideCalls, wideCall{c.function.object, callee, widest, e.P})
	}
}

func (c *Checker) isWide(t *types.Type) bool {
	return t.Size > 16 && (t.Kind == types.Vector || t.Size <= c.Target.VectorRegisterSize && t.IsOneVector())
}

// noteWideClone has a version of a function checked for the calls that it makes, and for those that it receives.
func (c *Checker) noteWideClone(clone, original *ast.Object) {
	for _, call := range c.wideCalls {
		if call.caller == original {
			c.wideCalls = append(c.wideCalls, wideCall{clone, call.callee, call.vector, call.pos})
		}
	}
	signature := original.Type.Signature
	for _, p := range append([]types.Param{{Type: signature.Result}}, signature.Params...) {
		if c.isWide(p.Type) {
			c.wideCalls = append(c.wideCalls, wideCall{clone, original, p.Type, original.Pos})
		}
	}
}

func (c *Checker) checkWideCalls() {
	for _, call := range c.wideCalls {
		size, caller := call.vector.Size, call.caller
		isUnused := caller.Uses == 0 && (caller.Linkage == ast.Internal || caller.Is(ast.InlineOnly))
		if !isUnused && min(caller.VectorSize(c.Target), size) != min(call.callee.VectorSize(c.Target), size) {
			c.Diag.Errorf(call.pos, "a value of type '%s' cannot pass between these functions, "+
				"since only one has registers of its size: give both the same 'target' attribute", call.vector)
		}
	}
}
