package codegen

import (
	"minicc/abi"
	"minicc/ir"
	"minicc/types"
)

// This file is va_arg on x86-64: section 3.5.7 of the psABI, and Microsoft's simpler list.

// The offsets of a va_list's members, and the ends of its register save area's two halves.
const (
	gpOffset, fpOffset, overflowArea, saveArea = 0, 4, 8, 16
	integerSaveEnd, vectorSaveEnd              = 6 * 8, 6*8 + 8*16
)

// vaArg returns the next variadic argument. List is the address of an object of type listType.
func (g *emitter) vaArg(list ir.Value, listType, t *types.Type) operand {
	convention := types.NativeConvention
	if listType.Kind == types.Pointer {
		convention = types.MicrosoftConvention
	}
	arg := &abi.Classify(g.target, convention, g.Types.Void, []*types.Type{t}, 0).Args[0]
	var from place
	switch {
	case arg.Mode == abi.Ignore:
		from = g.temporary(t)
	case arg.Mode == abi.ByReference:
		from = place{base: g.loadPointer(g.nextOnStack(list, 0, 8, 8).base, 0), align: arg.Align}
	case convention == types.MicrosoftConvention:
		from = g.nextOnStack(list, 0, 8, 8)
	case len(arg.Parts) == 0:
		from = g.nextOnStack(list, overflowArea, t.Size, arg.Align)
	default:
		from = g.nextInRegisters(list, arg)
	}
	return g.loadOperand(from, t)
}

// nextOnStack takes an argument from the area that a pointer in the list runs over.
func (g *emitter) nextOnStack(list ir.Value, member, size, align int64) place {
	next := g.loadPointer(list, member)
	if align > 8 {
		padding := g.b.Binary(ir.Sub, 0, ir.Zero(ir.I64), g.b.Cast(ir.PtrToInt, next, ir.I64))
		next = g.b.Offset(0, ir.I8, next, g.b.Binary(ir.And, 0, padding, g.b.Int(ir.I64, align-1)))
	}
	g.storePointer(list, member, g.b.Offset(0, ir.I8, next, g.b.Int(ir.I64, types.AlignUp(size, 8))))
	return place{base: next, align: align}
}

// nextInRegisters takes an argument from the saved registers if enough were left for it, and otherwise from the stack.
func (g *emitter) nextInRegisters(list ir.Value, arg *abi.Passing) place {
	onStack, end := g.b.NewBlock(), g.b.NewBlock()
	counter := func(member int64) place { return g.pointerAt(list, 0).at(member) }
	requireRoom := func(member, needed, limit int64) {
		if needed > 0 {
			next := g.b.NewBlock()
			g.b.BranchIf(g.b.Compare(ir.UnsignedLessEqual, g.load(counter(member), g.Types.Int), g.b.Int(ir.I32, limit-needed)), next, onStack)
			g.b.Place(next)
		}
	}
	integers, vectors := arg.Registers()
	requireRoom(gpOffset, int64(integers)*8, integerSaveEnd)
	requireRoom(fpOffset, int64(vectors)*16, vectorSaveEnd)

	gathered, saved := g.scratch(16, max(arg.Align, 8)), g.loadPointer(list, saveArea)
	for _, part := range arg.Parts {
		member, step := int64(gpOffset), int64(8)
		if part.Class > abi.Address {
			member, step = fpOffset, 16
		}
		used := g.load(counter(member), g.Types.Int)
		g.store(counter(member), g.b.Binary(ir.Add, 0, used, g.b.Int(ir.I32, step)), g.Types.Int)
		v := g.b.Load(g.partType(part), g.b.Offset(0, ir.I8, saved, used), ir.Access{Align: 8})
		g.b.Store(v, g.address(gathered.at(part.Offset)), gathered.at(part.Offset).access())
	}
	fromRegisters := g.b.Carry(gathered.base)
	g.b.Branch(end)

	g.b.Place(onStack)
	fromStack := g.b.Carry(g.nextOnStack(list, overflowArea, arg.Type.Size, arg.Align).base)
	g.b.Place(end)
	return place{base: g.b.Phi(fromRegisters, fromStack), align: arg.Align}
}
