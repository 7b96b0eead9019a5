package codegen

import (
	"minicc/abi"
	"minicc/ir"
	"minicc/target"
	"minicc/types"
)

// This file is what va_arg has in common on all targets. LLVM's own instruction
// handles few types, so the list is walked here, by the plan that a caller follows.

// slotSize is the unit in which arguments are laid on the stack.
const slotSize = 8

// vaArg returns the next variadic argument. List is the address of an object of type listType.
func (g *emitter) vaArg(list ir.Value, listType, t *types.Type) operand {
	convention, scheme := types.NativeConvention, g.target.VaList.Scheme
	if g.Types.IsMicrosoftVaList(listType) {
		convention, scheme = types.MicrosoftConvention, target.OnePointer
	}
	classify := func(t *types.Type) *abi.Passing {
		return &abi.Classify(g.target, convention, g.Types.Void, []*types.Type{t}, 0).Args[0]
	}
	switch arg := classify(t); arg.Mode {
	case abi.Ignore:
		return g.loadOperand(g.temporary(t), t)
	case abi.ByReference:
		slot := g.nextArgument(list, scheme, classify(g.Types.VoidPointer))
		return g.loadOperand(place{base: g.loadPointer(slot.base, 0), align: arg.Align}, t)
	default:
		return g.loadOperand(g.nextArgument(list, scheme, arg), t)
	}
}

func (g *emitter) nextArgument(list ir.Value, scheme target.VaScheme, arg *abi.Passing) place {
	switch scheme {
	case target.OffsetsFromStart:
		return g.nextFromStart(list, arg)
	case target.OffsetsFromTop:
		return g.nextFromTop(list, arg)
	}
	return g.nextOnStack(list, 0, arg.Type.Size, max(arg.StackAlign, slotSize))
}

// nextOnStack takes an argument from the area that a pointer in the list runs over.
func (g *emitter) nextOnStack(list ir.Value, member, size, align int64) place {
	next := g.loadPointer(list, member)
	if align > slotSize {
		padding := g.b.Binary(ir.Sub, 0, ir.Zero(ir.I64), g.b.Cast(ir.PtrToInt, next, ir.I64))
		next = g.b.GetElementPtr(0, ir.I8, next, g.b.Binary(ir.And, 0, padding, g.b.Int(ir.I64, align-1)))
	}
	g.storePointer(list, member, g.b.GetElementPtr(0, ir.I8, next, g.b.Int(ir.I64, types.AlignUp(size, slotSize))))
	return place{base: next, align: align}
}
