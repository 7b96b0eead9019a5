package legal

// This file is the definition of legal IR. It runs for every instruction, so it allocates nothing.
// What is not legal is either an obstacle or is rewritten.

import "minicc/ir"

// verdict is a remembered answer.
type verdict uint8

const (
	undecided verdict = iota
	accepted
	refused
)

func verdictOn(obstacle string) verdict {
	if obstacle == "" {
		return accepted
	}
	return refused
}

// isWord reports whether t is an integer or a pointer that fits a register.
func isWord(t ir.Type) bool { return t == ir.Ptr || t.IsInt() && t.Bits() <= 64 }

// isWide reports whether t is an integer that does not.
func isWide(t ir.Type) bool { return t.IsInt() && t.Bits() > 64 }

// isHardFloat reports whether the machine computes with t. Only x86-64 knows x86_fp80 at all.
func isHardFloat(t ir.Type) bool { return t == ir.Float || t == ir.Double || t == ir.X86FP80 }

func (l *Legaliser) isVector(t ir.Type) bool {
	count, _ := l.module.Lanes(t)
	return count > 0
}

// isKnown reports whether the core can hold values of a type.
func (l *Legaliser) isKnown(t ir.Type) bool {
	return t == ir.Ptr || t.IsInt() || t == ir.Void || l.isKnownOtherType(t)
}

func (l *Legaliser) isKnownOtherType(t ir.Type) bool {
	if t >= ir.Int(0) { // a pointer to another address space, or an array of bytes
		return !t.IsPointer()
	}
	if *entry(&l.types, uint32(t)) == undecided {
		found := verdictOn(l.typeObstacle(t))
		l.types[t] = found
	}
	return l.types[t] == accepted
}

func (l *Legaliser) isLegal(in ir.Instruction) bool {
	return l.isKnown(in.Result().Value.Type) && l.hasLegalOperands(in) && l.isLegalOperation(in)
}

func (l *Legaliser) hasLegalOperands(in ir.Instruction) bool {
	for _, v := range in.Values() {
		if v.Class() >= ir.ImmediateClass && !l.isLegalConstant(v) {
			return l.takesAnyConstant(in)
		}
	}
	return true
}

func (l *Legaliser) takesAnyConstant(in ir.Instruction) bool {
	return l.intrinsicOf(in.Callee()).family == anyOperand
}

func (l *Legaliser) isLegalConstant(v ir.Value) bool {
	if !l.isKnown(v.Type) {
		return false
	}
	if v.Class() != ir.GlobalClass && v.Class() != ir.ConstantClass {
		return true
	}
	ref := l.module.ValueRef(v)
	switch ref.Form() {
	case ir.NoForm, ir.ExpressionForm:
		g, _ := ref.Global()
		return g != nil && g.ThreadLocal == ir.NotThreadLocal && g.AddressSpace == 0 && isWord(v.Type)
	case ir.BlockAddressForm:
		function, _ := ref.BlockAddress()
		return function == l.f.Global
	case ir.AsmForm:
		return true
	}
	return l.isData(v)
}

// isData reports whether a constant is only numbers.
func (l *Legaliser) isData(v ir.Value) bool {
	switch ref := l.module.ValueRef(v); ref.Form() {
	case ir.NoForm:
		return v.Class() != ir.GlobalClass
	case ir.NumberForm, ir.DataForm:
		return true
	case ir.AggregateForm, ir.RepeatForm, ir.SplatForm:
		for _, part := range ref.Values() {
			if !l.isData(part) {
				return false
			}
		}
		return true
	}
	return false
}

func (l *Legaliser) isLegalOperation(in ir.Instruction) bool {
	t, values := in.Result().Value.Type, in.Values()
	switch in.Opcode() {
	case ir.Load:
		return l.isLegalAccess(in, t)
	case ir.Store:
		return l.isLegalAccess(in, values[0].Type)
	case ir.CmpXchg:
		return l.isLegalAccess(in, values[1].Type)
	case ir.AtomicRMW:
		return in.Operation().Update <= ir.AtomicSub && isWord(t) && l.isLegalAccess(in, t)
	case ir.Alloca, ir.GetElementPtr:
		for _, v := range values {
			if !isWord(v.Type) {
				return false
			}
		}
		return l.isKnown(in.ElementType().Type) && in.Flags()&(ir.ForInAlloca|ir.ForSwiftError) == 0
	case ir.Add, ir.Sub, ir.Mul, ir.SDiv, ir.UDiv, ir.SRem, ir.URem, ir.Shl, ir.LShr, ir.AShr, ir.And, ir.Or, ir.Xor,
		ir.ICmp, ir.Switch, ir.Select:
		return isWord(values[0].Type)
	case ir.Trunc, ir.ZExt, ir.SExt, ir.PtrToInt, ir.IntToPtr:
		return isWord(values[0].Type) && isWord(t)
	case ir.FAdd, ir.FSub, ir.FMul, ir.FDiv, ir.FNeg, ir.FCmp:
		return isHardFloat(values[0].Type)
	case ir.FPExt:
		return l.isLegalResize(values[0].Type, t)
	case ir.FPTrunc:
		return l.isLegalResize(t, values[0].Type)
	case ir.FPToSI, ir.FPToUI:
		return isHardFloat(values[0].Type) && (t == ir.I32 || t == ir.I64)
	case ir.SIToFP, ir.UIToFP:
		return isHardFloat(t) && (values[0].Type == ir.I32 || values[0].Type == ir.I64)
	case ir.Call, ir.Invoke, ir.CallBr:
		return l.callObstacle(in) == "" && l.isLegalIntrinsic(l.intrinsicOf(in.Callee()), t)
	case ir.LandingPad:
		return len(values) == 0
	case ir.Br, ir.Ret, ir.Phi, ir.Unreachable, ir.IndirectBr, ir.Resume, ir.Fence,
		ir.BitCast, ir.Freeze, ir.ExtractValue, ir.InsertValue:
		return true
	}
	return false
}

func (l *Legaliser) isLegalResize(narrow, wide ir.Type) bool {
	return isHardFloat(wide) && (isHardFloat(narrow) || narrow == ir.Half && !l.isX86)
}

func (l *Legaliser) isLegalAccess(in ir.Instruction, t ir.Type) bool {
	size := (t.Bits() + 7) / 8
	switch {
	case in.Ordering() == ir.NotAtomic:
		return size > 8 || size&(size-1) == 0
	case t == ir.Ptr:
		size = 8
	case !t.IsInt() || size&(size-1) != 0:
		return false
	}
	isAligned := in.Align() == 0 || in.Align() >= size
	return isAligned && (size <= 8 || size == 16 && l.own.hasWideAtomics)
}

func (l *Legaliser) isLegalIntrinsic(which intrinsic, result ir.Type) bool {
	switch which.family {
	case notIntrinsic, native, anyOperand:
		return true
	case wordBits:
		return result == ir.I32 || result == ir.I64
	case squareRoot:
		return isHardFloat(result)
	case optionalFloat, floatChoice:
		return isHardFloat(result) && !l.isX86
	}
	return false
}
