package ir

// This file holds the part of the Builder that makes blocks and branches.

// NewBlock returns a block that is yet to be placed.
func (b *Builder) NewBlock() Block {
	b.blocks = append(b.blocks, blockState{})
	return Block(len(b.blocks) - 1)
}

// NewLabel returns a block that a BlockAddress can name by a number, which is unique within the function.
func (b *Builder) NewLabel(number int32) Block {
	b.blocks = append(b.blocks, blockState{label: number + 1})
	return Block(len(b.blocks) - 1)
}

// target returns a block as the operand of a branch from here.
func (b *Builder) target(block Block) Value {
	if b.reachable {
		b.blocks[block].referenced = true
	}
	return makeValue(Label, blockValue, int(block))
}

// Place continues at a block to which all branches have been built. If there
// are none, the current block, or the lack of one, simply goes on.
func (b *Builder) Place(block Block) {
	if b.blocks[block].referenced {
		b.Enter(block)
	}
}

// Enter continues at a block to which later branches may come.
func (b *Builder) Enter(block Block) {
	b.Branch(block)
	b.current, b.reachable, b.blocks[block].placed = block, true, true
	b.add(instruction{op: opLabel, detail: uint32(block)})
}

func (b *Builder) terminate(op Opcode, operands ...Value) {
	b.add(instruction{op: op}, operands...)
	b.reachable = false
}

// Branch jumps to a block.
func (b *Builder) Branch(to Block) { b.terminate(Br, b.target(to)) }

// BranchIf jumps to one of two blocks.
func (b *Builder) BranchIf(test Value, then, otherwise Block) {
	switch known, isConstant := test.SmallInt(); {
	case !isConstant:
		b.terminate(Br, test, b.target(then), b.target(otherwise))
	case known != 0:
		b.Branch(then)
	default:
		b.Branch(otherwise)
	}
}

// Case is an arm of a switch.
type Case struct {
	Value Value
	Block Block
}

// Switch jumps to the block of the case that equals tag.
func (b *Builder) Switch(tag Value, fallback Block, cases []Case) {
	b.add(instruction{op: Switch}, tag, b.target(fallback))
	for _, c := range cases {
		b.extend(c.Value)
		b.extend(b.target(c.Block))
	}
	b.reachable = false
}

func (b *Builder) terminateWith(targets []Block) {
	for _, block := range targets {
		b.extend(b.target(block))
	}
	b.reachable = false
}

// IndirectBranch jumps to the address of one of the targets.
func (b *Builder) IndirectBranch(address Value, targets []Block) {
	b.add(instruction{op: IndirectBr}, address)
	b.terminateWith(targets)
}

// Invoke is a call that goes to the unwind block if an exception passes through it.
func (b *Builder) Invoke(s *Signature, callee Value, args []Value, unwind Block) Value {
	next := b.NewBlock()
	result := b.call(Invoke, 0, s, callee, args)
	b.terminateWith([]Block{next, unwind})
	b.Place(next)
	return result
}

// CallBranch runs assembly that either falls through to the first target or jumps to another.
func (b *Builder) CallBranch(s *Signature, asm Value, args []Value, targets []Block) Value {
	result := b.call(CallBr, 0, s, asm, args)
	b.terminateWith(targets)
	return result
}

// LandingPad begins the unwind block of an Invoke, and returns the exception.
func (b *Builder) LandingPad() Value {
	return b.add(instruction{op: LandingPad, result: b.Module.Struct(Ptr, I32)})
}

// Resume goes on unwinding.
func (b *Builder) Resume(exception Value) { b.terminate(Resume, exception) }

// Return returns a value, or nothing if there is no value.
func (b *Builder) Return(value Value) {
	if value.Exists() {
		b.terminate(Ret, value)
	} else {
		b.terminate(Ret)
	}
}

// Unreachable says that control cannot get here.
func (b *Builder) Unreachable() { b.terminate(Unreachable) }

// Incoming is the value that a phi has when control comes from a block.
type Incoming struct {
	value Value
	from  Block
	live  bool
}

// Carry returns value as coming from the current block, which is about to branch.
func (b *Builder) Carry(value Value) Incoming { return Incoming{value, b.current, b.reachable} }

// Phi joins values at the start of a block. Those from dead code are left out.
func (b *Builder) Phi(x, y Incoming) Value {
	switch {
	case !x.live:
		return y.value
	case !y.live:
		return x.value
	}
	return b.add(instruction{op: Phi, result: x.value.Type}, x.value, b.target(x.from), y.value, b.target(y.from))
}
