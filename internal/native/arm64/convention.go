package arm64

// This file places arguments and results as LLVM does, given their types in the IR. The rules are those of AAPCS64,
// stage C. A variadic argument is placed as any other.

import (
	"math/bits"

	"minicc/internal/native/core"
	"minicc/ir"
)

const (
	stackSlot  = 8
	stackAlign = 16
)

// placement is how far a list of arguments has got: NGRN and NSRN, and NSAA.
type placement struct {
	used  [2]int
	stack int64
}

func (m *machine) Place(call *core.Call) {
	var state placement
	for i := range call.Arguments {
		m.placeArgument(&state, &call.Arguments[i])
	}
	call.Used = state.used
	call.StackUsed = state.stack
	call.StackSize = roundUp(state.stack, stackAlign)
	call.StackAlign = stackAlign
	if call.Result.Type != ir.Void {
		m.placeResult(&call.Result)
	}
}

func (m *machine) placeArgument(state *placement, p *core.Passing) {
	switch class := core.ClassOf(p.Type); {
	case p.IsResult:
		p.Pieces = append(p.Pieces, core.Piece{Register: x8, Size: 8})
	case p.IsCopied:
		p.StackOffset = state.push(p.CopySize, p.CopyAlign)
	case class == core.Memory:
		m.placeWide(state, p)
	case state.used[class] < argumentRegisters:
		p.Pieces = state.take(p.Pieces, class, 0, core.SizeOf(p.Type))
	default:
		p.StackOffset = state.push(stackSlot, stackSlot)
	}
}

// placeWide puts all of a value of class Memory in registers, or all of it on the stack.
func (m *machine) placeWide(state *placement, p *core.Passing) {
	t := m.c.Module.TypeRef(p.Type)
	if p.Type.IsInt() {
		state.used[core.General] += state.used[core.General] & 1 // C.10
	}
	p.Pieces = state.split(p.Pieces, t, 0)
	if max(state.used[core.General], state.used[core.Floating]) <= argumentRegisters {
		return
	}
	// No later argument of the class goes in a register (C.3, C.13).
	for class := range state.used {
		state.used[class] = min(state.used[class], argumentRegisters)
	}
	p.Pieces = p.Pieces[:0]
	align := t.ABIAlign()
	if stated, found := m.c.Module.FindAttribute(p.Attributes, ir.AlignStack); found {
		align = int64(stated.Int)
	}
	p.StackOffset = state.push(t.Size(), align)
}

func (m *machine) placeResult(p *core.Passing) {
	var state placement
	t := m.c.Module.TypeRef(p.Type)
	lanes, lane := m.c.Module.Lanes(p.Type)
	switch {
	case lane == ir.I8 && lanes == 3:
		for i := range lanes {
			p.Pieces = state.take(p.Pieces, core.General, i, 1)
		}
	case lane == ir.I8 && (lanes == 2 || lanes == 4):
		p.Pieces = append(p.Pieces, core.Piece{Register: spreadBytes, Size: int(lanes)})
	case lane == ir.I16 && lanes == 2:
		p.Pieces = append(p.Pieces, core.Piece{Register: spreadHalves, Size: 4})
	default:
		p.Pieces = state.split(p.Pieces, t, 0)
	}
}

// split gives a register to each scalar and short vector within a type, even past the last that there is.
func (s *placement) split(pieces []core.Piece, t ir.TypeRef, offset int64) []core.Piece {
	class, most := core.Floating, int64(vectorSize)
	switch t.Kind() {
	case ir.ArrayKind, ir.StructKind:
		for i := range t.Len() {
			pieces = s.split(pieces, t.Element(i), offset+t.Offset(i))
		}
		return pieces
	case ir.IntegerKind, ir.PointerKind:
		class, most = core.General, 8
	case ir.VectorKind:
		if lane := t.Element(0); lane.IsInt() && lane.Bits() > 64 {
			class, most = core.General, 8
		}
	}
	size := t.StoreSize()
	each := min(1<<bits.Len64(uint64(size-1)), most)
	for done := int64(0); done < size; done += each {
		pieces = s.take(pieces, class, offset+done, int(each))
	}
	return pieces
}

func (s *placement) take(pieces []core.Piece, class core.Class, offset int64, size int) []core.Piece {
	r := register(class)*core.FirstFloating + register(s.used[class])
	s.used[class]++
	return append(pieces, core.Piece{Register: r, Size: size, Offset: offset})
}

// push returns the offset of an argument on the stack.
func (s *placement) push(size, align int64) int64 {
	offset := roundUp(s.stack, min(max(align, stackSlot), stackAlign))
	s.stack = offset + roundUp(size, stackSlot)
	return offset
}

func roundUp(n, multiple int64) int64 { return (n + multiple - 1) &^ (multiple - 1) }

// The size of a va_list, and of the areas that its registers are saved in.
const (
	listSize        = 32
	generalAreaSize = argumentRegisters * 8
	vectorAreaSize  = argumentRegisters * vectorSize
)

// saveVariadic stores the registers that the named parameters leave. The vector area follows the general one.
func (m *machine) saveVariadic(own *core.Call) {
	const size = generalAreaSize + vectorAreaSize
	m.variadicArea = m.c.NewSlot(size, stackAlign)
	area := m.near(m.variadicArea, size, x16)
	for i := own.Used[core.General] &^ 1; i < argumentRegisters; i += 2 {
		m.storePair(area.Plus(int64(8*i)), register(i), register(i+1))
	}
	for i := own.Used[core.Floating] &^ 1; i < argumentRegisters; i += 2 {
		m.storePair(area.Plus(int64(generalAreaSize+vectorSize*i)), v0+register(i), v0+register(i+1))
	}
}

// startVariadic fills in __stack, __gr_top and __vr_top, and then __gr_offs and __vr_offs.
func (m *machine) startVariadic(list address) {
	own := &m.c.Own
	for i, a := range [...]address{
		{Base: fp, Offset: recordSize + own.StackUsed},
		m.variadicArea.Plus(generalAreaSize),
		m.variadicArea.Plus(generalAreaSize + vectorAreaSize),
	} {
		m.LoadAddress(x17, a)
		m.Store(list.Plus(int64(8*i)), x17, 8)
	}
	m.StoreConstant(list.Plus(24), uint64(uint32(8*own.Used[core.General]-generalAreaSize)), 4)
	m.StoreConstant(list.Plus(28), uint64(uint32(vectorSize*own.Used[core.Floating]-vectorAreaSize)), 4)
}
