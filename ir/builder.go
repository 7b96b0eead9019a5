package ir

import "math/bits"

// Builder appends instructions to a function.
//
// After a terminator there is no current block, and what is built is dropped
// until a block that something branches to is placed. So a client can walk
// dead code like any other, and none of it reaches the output.
type Builder struct {
	Function
	Module    *Module
	current   Block
	reachable bool
}

// Begin starts the body of g, reusing the memory of the one before.
func (b *Builder) Begin(g *Global) {
	b.Function = Function{
		Global: g, instructions: b.instructions[:0], allocas: b.allocas[:0], operands: b.operands[:0],
		blocks:  append(b.blocks[:0], blockState{placed: true}),
		globals: b.globals[:0], constants: b.constants[:0], signatures: b.signatures[:0],
		locations: b.locations[:0], tags: b.tags[:0], Nodes: b.Nodes[:0],
	}
	b.current, b.reachable = 0, true
}

// End finishes the body. A block that was mentioned and never placed cannot be reached.
func (b *Builder) End() {
	b.Unreachable()
	for block, state := range b.blocks {
		if !state.placed && (state.referenced || state.label != 0) {
			b.Enter(Block(block))
			b.Unreachable()
		}
	}
}

// Reachable reports whether there is a current block.
func (b *Builder) Reachable() bool { return b.reachable }

// Param returns one of the function's parameters.
func (b *Builder) Param(i int) Value {
	return makeValue(b.Global.Signature.Params[i].Type, paramValue, i)
}

// Int returns an integer constant of at most 64 significant bits.
func (b *Builder) Int(t Type, n int64) Value {
	if width := t.Bits(); width < 64 {
		n = n << (64 - width) >> (64 - width)
	}
	if n == n<<(32+kindBits)>>(32+kindBits) {
		return makeValue(t, smallInteger, int(n))
	}
	return b.Constant(t, &Number{Type: t, Low: uint64(n), High: uint64(n >> 63)})
}

// Constant returns any constant as an operand.
func (b *Builder) Constant(t Type, c Constant) Value {
	b.constants = append(b.constants, c)
	return makeValue(t, constantValue, len(b.constants)-1)
}

// Address returns the address of a global.
func (b *Builder) Address(g *Global) Value {
	b.globals = append(b.globals, g)
	return makeValue(Ptr, globalValue, len(b.globals)-1)
}

// add appends an instruction and returns its result.
func (b *Builder) add(in instruction, operands ...Value) Value {
	if !b.reachable {
		return Undef(in.result)
	}
	in.first, in.count, in.location = uint32(len(b.operands)), uint32(len(operands)), uint32(len(b.locations))
	if len(b.instructions) == cap(b.instructions) {
		b.instructions, b.operands = roomFor(b.instructions, 64), roomFor(b.operands, 2*len(b.instructions)+128)
	}
	b.operands = append(b.operands, operands...)
	b.instructions = append(b.instructions, in)
	return makeValue(in.result, resultValue, len(b.instructions)-1)
}

// extend gives the last instruction one more operand.
func (b *Builder) extend(operand Value) {
	if b.reachable {
		b.operands = append(b.operands, operand)
		b.instructions[len(b.instructions)-1].count++
	}
}

func memoryInstruction(op Opcode, result Type, access Access) instruction {
	return instruction{op: op, result: result, alignLog: uint8(bits.TrailingZeros64(uint64(access.Align))), flags: access.Flags, ordering: access.Ordering, detail: uint32(access.Tag)}
}

// Binary applies one of the opcodes from Add to FDiv.
func (b *Builder) Binary(op Opcode, flags Flags, x, y Value) Value {
	return b.add(instruction{op: op, flags: flags, result: x.Type}, x, y)
}

// AddFlags gives more flags to the instruction that v is the result of, if there is one.
func (b *Builder) AddFlags(v Value, flags Flags) {
	if v.kind() == resultValue {
		b.instructions[v.index()].flags |= flags
	}
}

// Negate flips the sign of a floating-point value.
func (b *Builder) Negate(x Value) Value { return b.add(instruction{op: FNeg, result: x.Type}, x) }

// Compare returns an i1, or a vector of them.
func (b *Builder) Compare(predicate Predicate, x, y Value) Value {
	in := instruction{op: ICmp, result: I1, detail: uint32(predicate)}
	if predicate >= OrderedEqual {
		in.op = FCmp
	}
	if lanes, _ := b.Module.Lanes(x.Type); lanes != 0 {
		in.result = b.Module.Vector(lanes, I1)
	}
	return b.add(in, x, y)
}

// Cast applies one of the opcodes from Trunc to BitCast, unless x has the type already.
func (b *Builder) Cast(op Opcode, x Value, to Type) Value {
	if x.Type == to {
		return x
	}
	return b.add(instruction{op: op, result: to}, x)
}

// InsertElement replaces a lane of a vector.
func (b *Builder) InsertElement(vector, element, lane Value) Value {
	return b.add(instruction{op: InsertElement, result: vector.Type}, vector, element, lane)
}

// ShuffleVector picks lanes from two vectors.
func (b *Builder) ShuffleVector(result Type, x, y, mask Value) Value {
	return b.add(instruction{op: ShuffleVector, result: result}, x, y, mask)
}

// ExtractValue returns a field of a structure.
func (b *Builder) ExtractValue(aggregate Value, field int) Value {
	return b.add(instruction{op: ExtractValue, result: b.Module.composite(aggregate.Type).elems[field], detail: uint32(field)}, aggregate)
}

// InsertValue replaces a field of a structure.
func (b *Builder) InsertValue(aggregate, value Value, field int) Value {
	return b.add(instruction{op: InsertValue, result: aggregate.Type, detail: uint32(field)}, aggregate, value)
}

// Alloca reserves stack space for the whole call, wherever the builder is.
func (b *Builder) Alloca(t Type, align int64) Value {
	in := memoryInstruction(Alloca, Ptr, Access{Align: align})
	in.detail = uint32(t)
	b.allocas, b.instructions = append(b.allocas, uint32(len(b.instructions))), append(b.instructions, in)
	return makeValue(Ptr, resultValue, len(b.instructions)-1)
}

// DynamicAlloca reserves a number of bytes here and now.
func (b *Builder) DynamicAlloca(size Value, align int64) Value {
	in := memoryInstruction(Alloca, Ptr, Access{Align: align})
	in.detail = uint32(I8)
	return b.add(in, size)
}

func (a Access) forLoadOrStore() Access {
	if a.Ordering != NotAtomic {
		a.Flags |= atomicAccess
	}
	return a
}

// Load reads memory.
func (b *Builder) Load(t Type, address Value, access Access) Value {
	return b.add(memoryInstruction(Load, t, access.forLoadOrStore()), address)
}

// Store writes memory.
func (b *Builder) Store(value, address Value, access Access) {
	b.add(memoryInstruction(Store, Void, access.forLoadOrStore()), value, address)
}

// Offset returns an address advanced by a number of elements.
func (b *Builder) Offset(flags Flags, elem Type, address, index Value) Value {
	return b.add(instruction{op: GetElementPtr, flags: flags, result: Ptr, detail: uint32(elem)}, address, index)
}

// Fence orders the accesses around it.
func (b *Builder) Fence(ordering Ordering, flags Flags) {
	b.add(instruction{op: Fence, ordering: ordering, flags: flags})
}

// CompareExchange returns the old value, and whether it was replaced.
func (b *Builder) CompareExchange(address, expected, desired Value, access Access, failure Ordering) (old, done Value) {
	in := memoryInstruction(CmpXchg, b.Module.Struct(expected.Type, I1), access)
	in.detail = uint32(failure)
	pair := b.add(in, address, expected, desired)
	return b.ExtractValue(pair, 0), b.ExtractValue(pair, 1)
}

// ReadModifyWrite applies Add, Sub, And, Or or Xor to memory, or Store for an exchange. It returns the old value.
func (b *Builder) ReadModifyWrite(op Opcode, address, operand Value, access Access) Value {
	in := memoryInstruction(AtomicRMW, operand.Type, access)
	in.detail = uint32(op)
	return b.add(in, address, operand)
}

func (b *Builder) call(op Opcode, flags Flags, s *Signature, callee Value, args []Value) Value {
	b.signatures = append(b.signatures, s)
	result := b.add(instruction{op: op, flags: flags, result: s.Result.Type, detail: uint32(len(b.signatures) - 1)}, callee)
	for _, arg := range args {
		b.extend(arg)
	}
	return result
}

// Call calls a function, or an InlineAsm constant.
func (b *Builder) Call(flags Flags, s *Signature, callee Value, args ...Value) Value {
	return b.call(Call, flags, s, callee, args)
}

// roomFor returns s with room for n more. It grows by leaps, since append's
// small steps would leave several times the final size behind as touched garbage.
func roomFor[T any](s []T, n int) []T {
	if n <= cap(s)-len(s) {
		return s
	}
	return append(make([]T, 0, 4*(len(s)+n)), s...)
}
