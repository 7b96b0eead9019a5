package ir

// This file lets a finished function be read as blocks of instructions.

import (
	"iter"
	"slices"
	"strings"
	"sync"
)

// Keep returns a copy of a finished body, which stays valid when its builder begins another.
func (f *Function) Keep() *Function {
	kept := &Function{
		Global: f.Global, Personality: f.Personality, Subprogram: f.Subprogram, Nodes: slices.Clone(f.Nodes),
		instructions: slices.Clone(f.instructions), allocas: slices.Clone(f.allocas), operands: slices.Clone(f.operands),
		blocks: slices.Clone(f.blocks), globals: slices.Clone(f.globals), constants: slices.Clone(f.constants),
		signatures: slices.Clone(f.signatures), locations: slices.Clone(f.locations), tags: slices.Clone(f.tags),
	}
	kept.outline = sync.OnceValue(kept.makeOutline)
	return kept
}

// An outline is the order in which a body is printed.
type outline struct {
	numbering
	order   []Block
	members [][]uint32 // the instructions of each block
	blockOf []Block    // by instruction
}

func (f *Function) makeOutline() *outline {
	o := &outline{order: []Block{0}, members: make([][]uint32, len(f.blocks)), blockOf: make([]Block, len(f.instructions))}
	o.number(f)
	current, start, sequence := Block(0), 0, append(make([]uint32, 0, len(f.instructions)), f.allocas...)
	for i := range f.instructions {
		if in := &f.instructions[i]; in.op == opLabel {
			o.members[current], start, current = sequence[start:], len(sequence), Block(in.detail)
			o.order = append(o.order, current)
		} else if !in.isEntryAlloca() {
			sequence, o.blockOf[i] = append(sequence, uint32(i)), current
		}
	}
	o.members[current] = sequence[start:]
	return o
}

func (f *Function) printer() *Printer {
	return &Printer{Module: f.Global.module, function: f, numbering: f.outline().numbering}
}

// Arguments yields the arguments of a function, defined or declared.
func (g *Global) Arguments() iter.Seq[ValueRef] {
	f, count := g.Body, 0
	if g.IsFunction() {
		count = g.Signature.Fixed
	}
	if f == nil && count > 0 {
		f = (&Function{Global: g, blocks: make([]blockState, 1)}).Keep()
	}
	return counted(count, func(i int) ValueRef { return f.ref(makeValue(g.Signature.Params[i].Type, paramValue, i)) })
}

// Blocks yields the basic blocks of a function, the entry first.
func (g *Global) Blocks() iter.Seq[BasicBlock] {
	var order []Block
	if g.Body != nil {
		order = g.Body.outline().order
	}
	return mapped(order, func(b Block) BasicBlock { return BasicBlock{g.Body, b} })
}

// Instructions yields the instructions of all of a function's blocks.
func (g *Global) Instructions() iter.Seq[Instruction] {
	return func(yield func(Instruction) bool) {
		for block := range g.Blocks() {
			for in := range block.Instructions() {
				if !yield(in) {
					return
				}
			}
		}
	}
}

// BasicBlock is a run of instructions that ends in a terminator. Two are equal if they are the same block.
type BasicBlock struct {
	function *Function
	block    Block
}

// Function returns the function that b is in.
func (b BasicBlock) Function() *Global { return b.function.Global }

// Name returns b's label.
func (b BasicBlock) Name() string {
	return string(b.function.printer().blockName(uint32(b.block)).Buffer)
}

// Instructions yields b's instructions.
func (b BasicBlock) Instructions() iter.Seq[Instruction] {
	return mapped(b.function.outline().members[b.block], func(i uint32) Instruction { return Instruction{b.function, i} })
}

// Successors yields the blocks that b's terminator names, each as often as it does.
func (b BasicBlock) Successors() iter.Seq[BasicBlock] {
	var operands []Value
	if members := b.function.outline().members[b.block]; len(members) > 0 {
		operands = Instruction{b.function, members[len(members)-1]}.operands()
	}
	return b.function.blocksAmong(operands)
}

func (f *Function) blocksAmong(operands []Value) iter.Seq[BasicBlock] {
	return func(yield func(BasicBlock) bool) {
		for _, v := range operands {
			if v.kind() == blockValue && !yield(BasicBlock{f, Block(v.index())}) {
				return
			}
		}
	}
}

// String returns b's label and instructions as text.
func (b BasicBlock) String() string {
	p := b.function.printer().blockName(uint32(b.block)).text(":\n")
	for in := range b.Instructions() {
		p.instruction(int(in.index))
	}
	return strings.TrimSuffix(string(p.Buffer), "\n")
}

// Instruction is one instruction of a function. Two are equal if they are the same instruction.
type Instruction struct {
	function *Function
	index    uint32
}

func (in Instruction) stored() *instruction { return &in.function.instructions[in.index] }

func (in Instruction) operands() []Value {
	stored := in.stored()
	return in.function.operands[stored.first : stored.first+stored.count]
}

// Opcode returns the kind of the instruction.
func (in Instruction) Opcode() Opcode { return in.stored().op }

// Block returns the block that the instruction is in.
func (in Instruction) Block() BasicBlock {
	return BasicBlock{in.function, in.function.outline().blockOf[in.index]}
}

// Result returns the value that the instruction computes, which may be of type void.
func (in Instruction) Result() ValueRef {
	return in.function.ref(makeValue(in.stored().result, resultValue, int(in.index)))
}

// Operands yields the operands in the order of the text, so a call's first is the callee. A phi's are its values.
func (in Instruction) Operands() iter.Seq[ValueRef] {
	operands := in.operands()
	if in.Opcode() == Phi {
		return counted(len(operands)/2, func(i int) ValueRef { return in.function.ref(operands[2*i]) })
	}
	return mapped(operands, in.function.ref)
}

// IncomingBlocks yields the block that each operand of a phi comes from.
func (in Instruction) IncomingBlocks() iter.Seq[BasicBlock] {
	if in.Opcode() != Phi {
		return in.function.blocksAmong(nil)
	}
	return in.function.blocksAmong(in.operands())
}

// Callee returns the global that a direct call names, or nil.
func (in Instruction) Callee() *Global {
	if in.Opcode().isCall() && in.operands()[0].kind() == globalValue {
		return in.function.globals[in.operands()[0].index()]
	}
	return nil
}

// String returns the instruction as text.
func (in Instruction) String() string {
	p := in.function.printer()
	p.instruction(int(in.index))
	return strings.TrimSpace(string(p.Buffer))
}
