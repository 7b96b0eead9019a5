package core

// This file emits the instructions that only move data, which are the same on every machine.

import (
	"strings"

	"minicc/internal/native/code"
	"minicc/ir"
)

// emit emits an instruction, and reports whether control can pass to the next in its block.
func (c *Compiler) emit(in ir.Instruction) bool {
	op, operands := in.Opcode(), in.Values()
	var intrinsic string
	if op == ir.Call {
		intrinsic = intrinsicName(in)
	}
	switch {
	case op == ir.DebugDeclare:
		c.declareVariable(in, operands)
	case intrinsic == "dbg.declare":
		c.declareVariable(in, operands[1:])
	case op.IsDebugRecord(), strings.HasPrefix(intrinsic, "dbg."), c.isFused(in):
	case op == ir.Alloca && c.resultOf(in).form == fixedAddress:
	default:
		c.current = in
		c.released = false
		c.locate(in)
		c.dispatch(in, intrinsic)
		c.endInstruction()
	}
	return in.Flags()&ir.MustTail == 0
}

func (c *Compiler) dispatch(in ir.Instruction, intrinsic string) {
	operands := in.Values()
	switch op := in.Opcode(); op {
	case ir.Load, ir.Store:
		switch {
		case in.Ordering() != ir.NotAtomic:
			c.operateOnMemory(in)
		case op == ir.Load:
			c.load(in)
		default:
			c.store(operands[0], c.AddressIn(operands[1]))
		}
	case ir.GetElementPtr:
		c.elementAddress(in)
	case ir.Trunc, ir.PtrToInt, ir.PtrToAddr, ir.BitCast, ir.Freeze:
		c.reinterpret(operands[0])
	case ir.ZExt, ir.SExt, ir.IntToPtr:
		c.Define(c.OverwriteExtended(operands[0], op == ir.SExt), extensionOf(op == ir.SExt))
	case ir.ExtractValue:
		from := c.Slot(operands[0]).Plus(c.memberOffset(in))
		c.loadResult(from)
	case ir.InsertValue:
		result := c.ResultSlot()
		c.write(result, operands[0])
		c.write(result.Plus(c.memberOffset(in)), operands[1])
	case ir.Select:
		c.choose(in)
	case ir.Phi:
		c.receivePhi()
	case ir.LandingPad: // beginBlock has seen to it
	case ir.Call:
		if intrinsic != "" {
			c.callIntrinsic(in, intrinsic)
		} else {
			c.callFunction(in)
		}
	case ir.CmpXchg, ir.AtomicRMW, ir.Fence:
		c.operateOnMemory(in)
	default:
		if op.IsTerminator() {
			c.terminate(in)
		} else {
			c.machine.Operate(in)
		}
	}
}

func (c *Compiler) operateOnMemory(in ir.Instruction) {
	c.settle(func(*value) bool { return true })
	c.machine.Operate(in)
}

func (c *Compiler) locate(in ir.Instruction) {
	location, found := in.Location()
	if !found {
		return
	}
	if n := len(c.lines); n > 0 && c.lines[n-1].Offset == c.Offset() {
		c.lines = c.lines[:n-1]
	}
	if n := len(c.lines); n == 0 || c.lines[n-1].Location != location {
		c.lines = append(c.lines, code.Line{Offset: c.Offset(), Location: location})
	}
}

// declareVariable takes the address, the variable and the expression.
func (c *Compiler) declareVariable(in ir.Instruction, operands []ir.Value) {
	x := c.known(operands[0])
	if x == nil {
		return
	}
	v := code.Variable{Variable: ir.Metadata(operands[1].Index()), Expression: ir.Metadata(operands[2].Index())}
	v.Location, _ = in.Location()
	v.Offset = x.offset
	if x.form != fixedAddress {
		v.Offset = x.slot
		v.IsIndirect = true
	}
	c.variables = append(c.variables, v)
}

// loadedExtension returns what a load leaves beyond the width of a value.
func loadedExtension(t ir.Type) Extension {
	if Width(t) == 8*SizeOf(t) {
		return ZeroExtension
	}
	return NoExtension
}

func (c *Compiler) load(in ir.Instruction) {
	pointer := in.Values()[0]
	from := c.AddressIn(pointer)
	isPrivate := c.isInFrame(from) && c.known(pointer).isPrivate
	if !c.isInFrame(from) || in.Flags()&ir.Volatile != 0 || !c.deferResult(from, isPrivate) {
		c.loadResult(from)
	}
}

// deferResult tries to make the current result stand for what is at a place in the frame.
func (c *Compiler) deferResult(from Address, isPrivate bool) bool {
	x := c.known(c.current.Result().Value)
	if ClassOf(x.typ) == Memory {
		return c.deferLoad(x, from.Offset, 0, isPrivate)
	}
	if !c.deferLoad(x, from.Offset, SizeOf(x.typ), isPrivate) {
		return false
	}
	x.extension = loadedExtension(x.typ)
	return true
}

// loadResult makes what is at an address the current result.
func (c *Compiler) loadResult(from Address) {
	t := c.current.Result().Value.Type
	if ClassOf(t) == Memory {
		c.machine.CopyBytes(c.ResultSlot(), from, c.Module.TypeRef(t).StoreSize())
		return
	}
	var r Register
	if c.isInFrame(from) {
		r = c.Temporary(ClassOf(t)) // before an operand's slot is freed, or making room might reuse it
	} else {
		r = c.Result()
	}
	c.machine.Load(r, from, SizeOf(t))
	c.Define(r, loadedExtension(t))
}

func (c *Compiler) storeSize(t ir.Type) int64 {
	if ClassOf(t) == Memory {
		return c.Module.TypeRef(t).StoreSize()
	}
	return int64(SizeOf(t))
}

// store writes to memory that a deferred load may be from.
func (c *Compiler) store(v ir.Value, to Address) {
	c.settleBeforeStore(to, c.storeSize(v.Type))
	c.write(to, v)
}

// write copies a value of any class to memory.
func (c *Compiler) write(to Address, v ir.Value) {
	t := v.Type
	if ClassOf(t) == Memory {
		if from, ok := c.InFrame(v); ok {
			c.machine.CopyBytes(to, from, c.storeSize(t))
		} else {
			c.storeWideConstant(to, v)
		}
		return
	}
	if encoding, isNumber := c.constantBits(v); isNumber {
		c.machine.StoreConstant(to, encoding, SizeOf(t))
	} else if Width(t) == 8*SizeOf(t) {
		c.machine.Store(to, c.Use(v), SizeOf(t))
	} else {
		c.machine.Store(to, c.UseExtended(v, false), SizeOf(t))
	}
}

// reinterpret makes the low bits of v the current result.
func (c *Compiler) reinterpret(v ir.Value) {
	t := c.current.Result().Value.Type
	from, to := ClassOf(v.Type), ClassOf(t)
	x := c.known(v)
	switch {
	case x != nil && x.form == deferredLoad && c.deferResult(c.inFrame(x.offset), x.isPrivate):
	case to == Memory:
		c.write(c.ResultSlot(), v)
	case from == Memory:
		c.loadResult(c.Slot(v))
	case from == to:
		c.Define(c.Overwrite(v), NoExtension)
	default:
		source := c.Use(v)
		r := c.Result()
		c.machine.Move(r, source)
		c.Define(r, NoExtension)
	}
}

func (c *Compiler) memberOffset(in ir.Instruction) (offset int64) {
	t := c.Module.TypeRef(in.Values()[0].Type)
	for index := range in.Indexes() {
		offset += t.Offset(index)
		t = t.Element(index)
	}
	return offset
}

func (c *Compiler) choose(in ir.Instruction) {
	operands := in.Values()
	if ClassOf(operands[1].Type) != Memory {
		c.machine.Operate(in)
		return
	}
	test, result, done := c.Use(operands[0]), c.ResultSlot(), c.NewLabel()
	c.write(result, operands[1])
	c.machine.BranchOnBit(test, true, done)
	c.write(result, operands[2])
	c.Bind(done)
}

// term is an index that is not constant, and the size of its elements.
type term struct {
	index ir.Value
	scale int64
}

func (c *Compiler) elementAddress(in ir.Instruction) {
	base := in.Values()[0]
	offset := c.splitIndexes(in)
	if len(c.terms) == 0 && c.deferOffset(base, offset) {
		return
	}
	address := c.AddressIn(base).Plus(offset)
	if len(c.terms) == 0 {
		r := c.Result()
		c.machine.LoadAddress(r, address)
		c.Define(r, NoExtension)
		return
	}
	for _, term := range c.terms {
		sum := c.OverwriteExtended(term.index, true)
		c.machine.AddScaled(sum, address, sum, term.scale)
		address = Address{Base: sum}
		c.locked = bit(sum)
	}
	c.Define(address.Base, NoExtension)
}

// splitIndexes returns what the constant indexes add, and leaves the others in terms.
func (c *Compiler) splitIndexes(in ir.Instruction) (offset int64) {
	c.terms = c.terms[:0]
	t := in.ElementType()
	for i, index := range in.Values()[1:] {
		n, isConstant := c.Constant(index)
		if i > 0 && t.Kind() == ir.StructKind {
			offset += t.Offset(n)
			t = t.Element(n)
			continue
		}
		if i > 0 {
			t = t.Element(0)
		}
		if !isConstant {
			c.terms = append(c.terms, term{index, t.Size()})
		} else if n != 0 {
			offset += n * t.Size()
		}
	}
	return offset
}

// deferOffset tries to make the current result stand for an offset from a pointer.
func (c *Compiler) deferOffset(pointer ir.Value, offset int64) bool {
	x, base := c.known(c.current.Result().Value), c.known(pointer)
	if x.escapes || x.uses == 0 {
		return false
	}
	switch {
	case base == nil:
		g, start := c.Module.ValueRef(pointer).Global()
		if g == nil {
			return false
		}
		x.form, x.symbol, x.offset = fixedAddress, g, start+offset
	case base.form == fixedAddress:
		x.form, x.symbol, x.offset = fixedAddress, base.symbol, base.offset+offset
	case base.form == offsetFromBase:
		x.form, x.base, x.offset = offsetFromBase, base.base, base.offset+offset
		c.values[x.base].uses++
	default:
		x.form, x.base, x.offset = offsetFromBase, c.indexOf(pointer), offset
		base.uses++
	}
	return true
}

func (c *Compiler) indexOf(v ir.Value) int32 {
	if v.Class() == ir.ResultClass {
		return int32(c.params) + int32(v.Index())
	}
	return int32(v.Index())
}
