package codegen

import "minicc/ir"

// builder is an ir.Builder that leaves out dead code.
//
// After a terminator there is no current block, and what is built is dropped
// until a block that something branches to is placed. So dead code is walked
// like any other, and none of it reaches the output.
type builder struct {
	ir        ir.Builder
	reachable bool
	wanted    []bool // by block: something branches to it, or may
}

// Begin starts the body of g, in the memory of the one before.
func (b *builder) Begin(g *ir.Global, entry ir.Name) {
	b.ir.Reset(g)
	b.ir.SetName(b.ir.Current().Value(), entry)
	b.reachable, b.wanted = true, append(b.wanted[:0], false)
}

// End finishes the body. A block that is wanted and was never placed cannot be reached.
func (b *builder) End() {
	b.Unreachable()
	for block, wanted := range b.wanted {
		if wanted && !b.ir.BasicBlock(ir.Block(block)).IsPlaced() {
			b.Enter(ir.Block(block))
			b.Unreachable()
		}
	}
}

// Reachable reports whether there is a current block.
func (b *builder) Reachable() bool { return b.reachable }

func (b *builder) Int(t ir.Type, n int64) ir.Value { return b.ir.Module.Int(t, n) }

// Named gives a name to a value, unless it is a constant or comes of dead code.
func (b *builder) Named(v ir.Value, name ir.Name) ir.Value {
	if name.Exists() {
		b.ir.SetName(v, name)
	}
	return v
}

func (b *builder) Binary(op ir.Opcode, flags ir.Flags, x, y ir.Value) ir.Value {
	if !b.reachable {
		return ir.Undef(x.Type)
	}
	return b.ir.Binary(op, flags, x, y)
}

func (b *builder) Negate(x ir.Value) ir.Value {
	if !b.reachable {
		return x
	}
	return b.ir.Negate(x)
}

func (b *builder) Compare(predicate ir.Predicate, x, y ir.Value) ir.Value {
	if !b.reachable {
		return ir.Undef(b.ir.Module.WithLanes(x.Type, ir.I1))
	}
	return b.ir.Compare(predicate, x, y)
}

// Cast converts x, unless it has the type already.
func (b *builder) Cast(op ir.Opcode, x ir.Value, to ir.Type) ir.Value {
	switch {
	case x.Type == to:
		return x
	case !b.reachable:
		return ir.Undef(to)
	}
	return b.ir.Cast(op, x, to)
}

// Emit builds an instruction that has no method of its own here.
func (b *builder) Emit(op ir.Operation, operands ...ir.Value) ir.Value {
	op.Type = b.ir.Module.ResultType(op, operands)
	if !b.reachable {
		return ir.Undef(op.Type)
	}
	return b.ir.Emit(op, operands...)
}

func (b *builder) ShuffleVector(x, y, mask ir.Value) ir.Value {
	return b.Emit(ir.Operation{Opcode: ir.ShuffleVector}, x, y, mask)
}

func (b *builder) ExtractValue(aggregate ir.Value, field int) ir.Value {
	return b.Emit(ir.Operation{Opcode: ir.ExtractValue}, aggregate, b.Int(ir.I64, int64(field)))
}

func (b *builder) InsertValue(aggregate, value ir.Value, field int) ir.Value {
	return b.Emit(ir.Operation{Opcode: ir.InsertValue}, aggregate, value, b.Int(ir.I64, int64(field)))
}

// Alloca reserves stack space for the whole call. Live code may yet use what dead code reserves.
func (b *builder) Alloca(t ir.Type, align int64, name ir.Name) ir.Value {
	return b.Named(b.ir.Alloca(t, align), name)
}

func (b *builder) DynamicAlloca(elem ir.Type, count ir.Value, align int64) ir.Value {
	if !b.reachable {
		return ir.Undef(ir.Ptr)
	}
	return b.ir.DynamicAlloca(elem, count, align)
}

func (b *builder) Load(t ir.Type, address ir.Value, access ir.Access) ir.Value {
	if !b.reachable {
		return ir.Undef(t)
	}
	return b.ir.Load(t, address, access)
}

func (b *builder) Store(value, address ir.Value, access ir.Access) {
	if b.reachable {
		b.ir.Store(value, address, access)
	}
}

func (b *builder) GetElementPtr(flags ir.Flags, elem ir.Type, address ir.Value, indexes ...ir.Value) ir.Value {
	if !b.reachable {
		return ir.Undef(ir.Ptr)
	}
	return b.ir.GetElementPtr(flags, elem, address, indexes...)
}

func (b *builder) Fence(ordering ir.Ordering, scope ir.Text) {
	if b.reachable {
		b.ir.Fence(ordering, scope)
	}
}

// CompareExchange returns the old value, and whether it was replaced.
func (b *builder) CompareExchange(
	address, expected, desired ir.Value, access ir.Access, failure ir.Ordering,
) (old, done ir.Value) {
	if !b.reachable {
		return expected, ir.Undef(ir.I1)
	}
	pair := b.ir.CompareExchange(address, expected, desired, access, failure)
	return b.ExtractValue(pair, 0), b.ExtractValue(pair, 1)
}

func (b *builder) ReadModifyWrite(update ir.Update, address, operand ir.Value, access ir.Access) ir.Value {
	if !b.reachable {
		return operand
	}
	return b.ir.ReadModifyWrite(update, address, operand, access)
}

func (b *builder) noResult(s ir.Signature) ir.Value {
	return ir.Undef(b.ir.Module.TypeRef(s.Type).Result().Type)
}

func (b *builder) Call(flags ir.Flags, s ir.Signature, callee ir.Value, args ...ir.Value) ir.Value {
	if !b.reachable {
		return b.noResult(s)
	}
	return b.ir.Call(flags, s, callee, args...)
}

func (b *builder) NewBlock(name ir.Name) ir.Block {
	b.wanted = append(b.wanted, false)
	return b.ir.NewBlock(name)
}

// NewLabel returns a block whose address is taken, by a number that is unique within the function.
func (b *builder) NewLabel(name ir.Name, number int32) ir.Block {
	block := b.NewBlock(name)
	b.wanted[block] = true
	b.ir.SetLabel(block, uint32(number))
	return block
}

// Place continues at a block to which all branches have been built. If there
// are none, the current block, or the lack of one, simply goes on.
func (b *builder) Place(block ir.Block) {
	if b.wanted[block] {
		b.Enter(block)
	}
}

// Enter continues at a block to which later branches may come.
func (b *builder) Enter(block ir.Block) {
	b.Branch(block)
	b.ir.Enter(block)
	b.reachable = true
}

// Suspend stops building the current block, which Reenter must come back to.
func (b *builder) Suspend() ir.Block {
	b.reachable = false
	return b.ir.Current()
}

func (b *builder) Reenter(block ir.Block) {
	b.ir.Enter(block)
	b.reachable = true
}

// IsAtStart reports whether there is a current block, with nothing in it.
func (b *builder) IsAtStart() bool {
	for range b.ir.BasicBlock(b.ir.Current()).Instructions() {
		return false
	}
	return b.reachable
}

// leave ends the current block with a jump to some targets. It reports whether there is one to end.
func (b *builder) leave(targets ...ir.Block) bool {
	if !b.reachable {
		return false
	}
	for _, block := range targets {
		b.wanted[block] = true
	}
	b.reachable = false
	return true
}

func (b *builder) Branch(to ir.Block) {
	if b.leave(to) {
		b.ir.Branch(to)
	}
}

func (b *builder) BranchIf(test ir.Value, then, otherwise ir.Block) {
	switch known, isConstant := test.SmallInt(); {
	case isConstant && known != 0:
		b.Branch(then)
	case isConstant:
		b.Branch(otherwise)
	default:
		b.BranchEitherWay(test, then, otherwise)
	}
}

// BranchEitherWay is BranchIf that keeps both ways, even for a constant.
func (b *builder) BranchEitherWay(test ir.Value, then, otherwise ir.Block) {
	if b.leave(then, otherwise) {
		b.ir.BranchIf(test, then, otherwise)
	}
}

func (b *builder) Switch(tag ir.Value, fallback ir.Block, cases []ir.Case) {
	if b.leave(fallback) {
		for _, c := range cases {
			b.wanted[c.Block] = true
		}
		b.ir.Switch(tag, fallback, cases)
	}
}

func (b *builder) IndirectBranch(address ir.Value, targets []ir.Block) {
	if b.leave(targets...) {
		b.ir.IndirectBranch(address, targets)
	}
}

func (b *builder) Invoke(s ir.Signature, callee ir.Value, args []ir.Value, normal, unwind ir.Block) ir.Value {
	if !b.leave(normal, unwind) {
		return b.noResult(s)
	}
	return b.ir.Invoke(s, callee, args, normal, unwind)
}

func (b *builder) CallBranch(s ir.Signature, asm ir.Value, args []ir.Value, targets []ir.Block) ir.Value {
	if !b.leave(targets...) {
		return b.noResult(s)
	}
	return b.ir.CallBranch(s, asm, args, targets)
}

func (b *builder) Resume(exception ir.Value) {
	if b.leave() {
		b.ir.Resume(exception)
	}
}

// Return returns a value, or nothing if there is no value.
func (b *builder) Return(value ir.Value) {
	if b.leave() {
		b.ir.Return(value)
	}
}

func (b *builder) Unreachable() {
	if b.leave() {
		b.ir.Unreachable()
	}
}

// incoming is the value that a phi has when control comes from a block.
type incoming struct {
	ir.Incoming
	live bool
}

// Carry returns value as coming from the current block, which is about to branch.
func (b *builder) Carry(value ir.Value) incoming {
	return incoming{ir.Incoming{Value: value, From: b.ir.Current()}, b.reachable}
}

// Phi joins values at the start of a block. Those from dead code are left out.
func (b *builder) Phi(x, y incoming) ir.Value {
	switch {
	case !x.live:
		return y.Value
	case !y.live:
		return x.Value
	}
	return b.ir.Phi(x.Value.Type, x.Incoming, y.Incoming)
}
