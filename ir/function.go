package ir

import (
	"iter"
)

// Function is the body of a function.
//
// Instructions lie in one slice in the order in which they were made, and are linked in the order in which they run.
// So are blocks. Nothing moves or is reused, so a handle outlives any change.
type Function struct {
	Global *Global
	module *Module

	instructions []instruction // the first is unused, so that index 0 is none
	operands     []Value
	blocks       []block
	calls        []callSite
	bundles      []bundle
	locations    []Location
	attachments  []attachmentLink
	paramNames   []Name

	firstBlock, lastBlock Block
	edits                 uint32 // counts the changes that add no instruction
	moves                 uint32 // counts the times that instructions have left their places

	previous []uint32 // by instruction; made by the first edit that needs it
	history  *history // likewise
	derived  *derived // what is worked out on demand
}

// noBlock ends the list of blocks, and is the block of an instruction that is in none.
const noBlock Block = 1<<32 - 1

type block struct {
	first, last    uint32
	previous, next Block
	name           Name
	label          uint32 // one more than its label, or 0
	walked         uint32 // the function's moves when a loop over instructions last came into it from another block
	placed         bool
}

type instruction struct {
	opcode   Opcode
	variant  uint8 // a Predicate, an Update, or the Ordering of an exchange that fails
	alignLog uint8 // one more than the logarithm, or 0
	ordering Ordering
	flags    Flags
	result   Type
	detail   uint32 // an element type, a scope of synchronisation, or an index among the calls
	first    uint32 // of its operands
	count    uint32
	location uint32 // one more than an index, or 0
	attached uint32 // likewise
	next     uint32
	block    Block
	name     Name
}

type callSite struct {
	Signature
	arguments                uint32
	firstBundle, bundleCount uint32
}

type bundle struct {
	tag   Text
	count uint32 // of its operands
}

type attachmentLink struct {
	Attachment
	next uint32
}

// Location is a place in the source, for a debugger. One without a Scope is no place.
type Location struct {
	Line      uint32
	Column    uint16
	Implicit  bool
	AtomRank  uint8
	Scope     Metadata
	InlinedAt Metadata // a DILocation
	AtomGroup uint64
}

// reset empties f for another body, and keeps its memory.
func (f *Function) reset(m *Module, g *Global) {
	*f = Function{
		Global: g, module: m, instructions: append(f.instructions[:0], instruction{block: noBlock}),
		operands: f.operands[:0], blocks: f.blocks[:0], calls: f.calls[:0], bundles: f.bundles[:0],
		locations: f.locations[:0], attachments: f.attachments[:0], paramNames: f.paramNames[:0],
		firstBlock: noBlock, lastBlock: noBlock, derived: f.derived.reset(),
	}
}

// Keep returns a copy of a body that has no spare memory, and stays valid when its builder is reset.
func (f *Function) Keep() *Function {
	kept := new(Function)
	f.CopyTo(kept)
	return kept
}

// CopyTo is Keep into the memory of a Function that is of no more use.
func (f *Function) CopyTo(to *Function) {
	*to = Function{
		Global: f.Global, module: f.module, firstBlock: f.firstBlock, lastBlock: f.lastBlock, moves: f.moves,

		instructions: append(to.instructions[:0], f.instructions...),
		operands:     append(to.operands[:0], f.operands...),
		blocks:       append(to.blocks[:0], f.blocks...),
		calls:        append(to.calls[:0], f.calls...),
		bundles:      append(to.bundles[:0], f.bundles...),
		locations:    append(to.locations[:0], f.locations...),
		attachments:  append(to.attachments[:0], f.attachments...),
		paramNames:   append(to.paramNames[:0], f.paramNames...),
		derived:      to.derived.reset(),
	}
}

// Module returns the module whose types and constants f uses.
func (f *Function) Module() *Module { return f.module }

// InstructionLimit returns a number that is greater than the Index of each of f's instructions.
func (f *Function) InstructionLimit() int { return len(f.instructions) }

// BlockLimit returns a number that is greater than each of f's Blocks.
func (f *Function) BlockLimit() int { return len(f.blocks) }

// Param returns one of the function's arguments.
func (f *Function) Param(i int) Value {
	return makeValue(f.module.composite(f.Global.Type).elems[1+i], ArgumentClass, uint32(i))
}

// BasicBlock returns one of the function's blocks in the form that can be inspected.
func (f *Function) BasicBlock(b Block) BasicBlock { return BasicBlock{b, f} }

// Instruction returns the instruction that has an Index.
func (f *Function) Instruction(index uint32) Instruction { return Instruction{f, index} }

// Entry returns the first block.
func (f *Function) Entry() BasicBlock { return BasicBlock{f.firstBlock, f} }

// Blocks yields the basic blocks, the entry first. The one in hand may be removed. A block that is split off meanwhile
// is yielded too, unless a loop over instructions has gone on into it.
func (f *Function) Blocks() iter.Seq[BasicBlock] {
	return func(yield func(BasicBlock) bool) {
		if f == nil {
			return
		}
		start := f.moves
		for b := f.firstBlock; b != noBlock; b = f.blocks[b].next {
			if f.blocks[b].isDueSince(start) && !yield(BasicBlock{b, f}) {
				return
			}
		}
	}
}

// Instructions yields the instructions of all the blocks, each once. The one in hand may be removed, moved or split at.
func (f *Function) Instructions() iter.Seq[Instruction] {
	return func(yield func(Instruction) bool) {
		if f == nil {
			return
		}
		start := f.moves
		w := walk{time: start}
		for b := f.firstBlock; b != noBlock; b = f.blocks[b].next {
			i := f.blocks[b].first
			if f.moves != start {
				i = w.enter(f, b, start)
			}
			for i != 0 {
				for ; i != 0; i = f.instructions[i].next {
					if !f.instructions[i].opcode.IsDebugRecord() && !yield(Instruction{f, i}) {
						return
					}
					if f.moves != start {
						break
					}
				}
				if i != 0 {
					i = w.next(f, b, i)
				}
			}
		}
	}
}

// LabelledBlock returns the block that has a label.
func (f *Function) LabelledBlock(label uint32) (BasicBlock, bool) {
	b, ok := f.labels()[label]
	return BasicBlock{b, f}, ok
}

// SetName names an argument, a block or a result. It does nothing to any other value.
func (f *Function) SetName(v Value, name Name) {
	switch index := v.Index(); v.Class() {
	case ResultClass:
		f.instructions[index].name = name
	case BlockClass:
		f.blocks[index].name = name
	case ArgumentClass:
		for len(f.paramNames) <= int(index) {
			f.paramNames = append(f.paramNames, Name{})
		}
		f.paramNames[index] = name
	}
	f.edits++
}

// NameOf returns the name that v has been given. [ValueRef.Name] returns the one that it is printed with.
func (f *Function) NameOf(v Value) Name {
	switch index := v.Index(); {
	case v.Class() == ResultClass:
		return f.instructions[index].name
	case v.Class() == BlockClass:
		return f.blocks[index].name
	case v.Class() == ArgumentClass && int(index) < len(f.paramNames):
		return f.paramNames[index]
	}
	return Name{}
}

// SetLabel gives a block a number of the client's choice, by which [Module.BlockAddress] knows it.
// No two blocks of a function may have the same.
func (f *Function) SetLabel(b Block, label uint32) {
	f.blocks[b].label = label + 1
	f.edits++
}

// Arguments yields the arguments of a function, defined or declared.
func (g *Global) Arguments() iter.Seq[ValueRef] {
	f, count := g.Body, 0
	if g.IsFunction() {
		count = len(g.ValueType().Params())
	}
	if f == nil && count > 0 {
		f = g.module.standIn(g)
	}
	return counted(count, func(i int) ValueRef { return f.ValueRef(f.Param(i)) })
}

// standIn returns the empty body that owns the arguments of a declaration. It is kept so that they compare equal.
func (m *Module) standIn(g *Global) *Function {
	f := new(Function)
	f.reset(m, g)
	known, _ := m.standIns.LoadOrStore(g, f)
	return known.(*Function)
}

// Blocks yields the basic blocks of a function, the entry first.
func (g *Global) Blocks() iter.Seq[BasicBlock] { return g.Body.Blocks() }

// Instructions yields the instructions of all of a function's blocks.
func (g *Global) Instructions() iter.Seq[Instruction] { return g.Body.Instructions() }

// BasicBlock is a run of instructions that ends in a terminator. Two are equal if they are the same block.
type BasicBlock struct {
	Block
	function *Function
}

func (b BasicBlock) stored() *block { return &b.function.blocks[b.Block] }

// Function returns the function that b is in.
func (b BasicBlock) Function() *Global { return b.function.Global }

// Ref returns b as an operand.
func (b BasicBlock) Ref() ValueRef { return b.function.ValueRef(b.Value()) }

// IsPlaced reports whether b is among its function's Blocks: it has been placed, and not removed.
func (b BasicBlock) IsPlaced() bool { return b.Block != noBlock && b.stored().placed }

// Label returns the number by which a block address knows b, if it has one.
func (b BasicBlock) Label() (uint32, bool) { return b.stored().label - 1, b.stored().label != 0 }

// Instructions yields b's instructions, without the debug records. The one in hand may be removed, moved or split at:
// the loop goes on with what followed it, and does not yield it again.
func (b BasicBlock) Instructions() iter.Seq[Instruction] {
	return func(yield func(Instruction) bool) {
		for in := range b.InstructionsAndRecords() {
			if !in.Opcode().IsDebugRecord() && !yield(in) {
				return
			}
		}
	}
}

// InstructionsAndRecords yields b's instructions, each after the debug records that belong to it.
func (b BasicBlock) InstructionsAndRecords() iter.Seq[Instruction] {
	return func(yield func(Instruction) bool) {
		f := b.function
		start := f.moves
		w := walk{time: start}
		for i := b.stored().first; i != 0; i = w.next(f, b.Block, i) {
			for { // this has no call in it, so it keeps its registers
				if !yield(Instruction{f, i}) {
					return
				}
				if f.moves != start {
					break
				}
				i = f.instructions[i].next
				if i == 0 {
					return
				}
			}
		}
	}
}

// Terminator returns b's last instruction, if that is a terminator.
func (b BasicBlock) Terminator() (Instruction, bool) {
	last := Instruction{b.function, b.stored().last}
	return last, last.Opcode().IsTerminator()
}

// Successors yields the blocks that b's terminator names, each as often as it does.
func (b BasicBlock) Successors() iter.Seq[BasicBlock] {
	if last, ok := b.Terminator(); ok {
		return b.function.blocksAmong(last.Values())
	}
	return b.function.blocksAmong(nil)
}

// Predecessors yields the blocks whose terminators name b, each as often as it does.
func (b BasicBlock) Predecessors() iter.Seq[BasicBlock] {
	return func(yield func(BasicBlock) bool) {
		for _, use := range b.function.usesOf(b.Value()) {
			if use.User.Opcode().IsTerminator() && !yield(use.User.Block()) {
				return
			}
		}
	}
}

func (f *Function) blocksAmong(operands []Value) iter.Seq[BasicBlock] {
	return func(yield func(BasicBlock) bool) {
		for _, v := range operands {
			if v.Class() == BlockClass && !yield(BasicBlock{Block(v.Index()), f}) {
				return
			}
		}
	}
}
