package ir

import "slices"

func (v *verifier) body(f *Function) {
	v.require(f.Global == v.global, "its body belongs to another function")
	for _, g := range f.globals {
		v.member(g)
	}
	for _, c := range f.constants {
		v.constant(c)
	}
	if !v.blocks(f) {
		return
	}
	graph := newFlowGraph(f)
	for block := range f.Global.Blocks() {
		inPhis := true
		for in := range block.Instructions() {
			inPhis = inPhis && in.Opcode() == Phi
			switch {
			case !in.isWellTyped():
				v.problemf("the types do not fit in: %s", in)
			case in.Opcode() == Phi && !(inPhis && graph.matchesPredecessors(in)):
				v.problemf("a phi must begin its block and have one value for each predecessor: %s", in)
			case !graph.operandsAreAvailable(in):
				v.problemf("an operand is not defined on every path to: %s", in)
			}
		}
	}
}

// blocks reports whether the blocks are whole, so that control can be followed.
func (v *verifier) blocks(f *Function) bool {
	before, o := len(v.problems), f.outline()
	for _, b := range o.order {
		block, members := BasicBlock{f, b}, o.members[b]
		if end := slices.IndexFunc(members, func(i uint32) bool { return f.instructions[i].op.isTerminator() }); end < 0 || end != len(members)-1 {
			v.problemf("block %s does not end in its one terminator", block.Name())
			continue
		}
		for next := range block.Successors() {
			if next.block == 0 || !f.blocks[next.block].placed {
				v.problemf("block %s branches to the entry, or to a block that is not in the function", block.Name())
			}
		}
	}
	return len(v.problems) == before
}

func (in Instruction) isWellTyped() bool {
	stored, operands, m := in.stored(), in.operands(), in.function.Global.module
	scalar := func(t Type) Type {
		_, lane := m.Lanes(t)
		return lane
	}
	switch op := stored.op; {
	case op <= Xor:
		return operands[0].Type == operands[1].Type && scalar(stored.result).IsInt()
	case op <= FDiv, op == FCmp:
		return operands[0].Type == operands[1].Type && scalar(operands[0].Type).IsFloat()
	case op == ICmp:
		return operands[0].Type == operands[1].Type && !scalar(operands[0].Type).IsFloat()
	case op == BitCast:
		return m.TypeRef(operands[0].Type).Size() == m.TypeRef(stored.result).Size() && (operands[0].Type == Ptr) == (stored.result == Ptr)
	case op < BitCast:
		return casts(op, scalar(operands[0].Type), scalar(stored.result))
	case op == Phi:
		return operands[0].Type == operands[2].Type
	case op == Load, op == CmpXchg, op == AtomicRMW, op == IndirectBr:
		return operands[0].Type == Ptr
	case op == Store:
		return operands[1].Type == Ptr && operands[0].Type != Void
	case op == GetElementPtr:
		return operands[0].Type == Ptr && operands[1].Type.IsInt()
	case op.isCall():
		return operands[0].Type == Ptr && in.function.signatures[stored.detail].accepts(operands[1:], op == Call)
	case op == Ret:
		wanted := in.function.Global.Signature.Result.Type
		return len(operands) == 0 && wanted == Void || len(operands) == 1 && operands[0].Type == wanted
	case op == Br:
		return len(operands) == 1 || operands[0].Type == I1
	case op == Switch:
		return operands[0].Type.IsInt() && !slices.ContainsFunc(operands, func(v Value) bool { return v.Type != Label && v.Type != operands[0].Type })
	}
	return true
}

func casts(op Opcode, from, to Type) bool {
	switch op {
	case Trunc:
		return from.IsInt() && to.IsInt() && from.Bits() > to.Bits()
	case ZExt, SExt:
		return from.IsInt() && to.IsInt() && from.Bits() < to.Bits()
	case FPTrunc:
		return from.IsFloat() && to.IsFloat() && from.Bits() > to.Bits()
	case FPExt:
		return from.IsFloat() && to.IsFloat() && from.Bits() < to.Bits()
	case FPToSI, FPToUI:
		return from.IsFloat() && to.IsInt()
	case SIToFP, UIToFP:
		return from.IsInt() && to.IsFloat()
	case PtrToInt:
		return from == Ptr && to.IsInt()
	}
	return from.IsInt() && to == Ptr
}

// accepts reports whether a call's arguments fit. Unless it is exact, labels follow them.
func (s *Signature) accepts(arguments []Value, exact bool) bool {
	if len(arguments) < len(s.Params) || exact && len(arguments) > len(s.Params) {
		return false
	}
	return slices.EqualFunc(s.Params, arguments[:len(s.Params)], func(p Param, v Value) bool { return p.Type == v.Type || p.Type == MetadataType })
}
