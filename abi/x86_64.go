package abi

import (
	"minicc/target"
	"minicc/types"
)

// This file is section 3.2.3 of the System V x86-64 psABI, and Microsoft's
// convention for functions that ask for it. Where the psABI is silent it follows
// clang: a record with an atomic, __fp16 or flexible array member goes in memory.

// eightbyteClass is the psABI's class of eight bytes of a value, in the order in which they win a merge.
type eightbyteClass uint8

const (
	noClass eightbyteClass = iota
	sseUp
	sse
	x87
	x87Up
	integer
	memory
)

// eightbyte is what is known of eight bytes of a value.
type eightbyte struct {
	class          eightbyteClass
	extent         int64 // how many of the bytes are up to the last that holds data
	pointer, float bool  // a member of that type is there
}

type eightbytes [2]eightbyte

// x86Rules chooses between two editions. Apple keeps an early one, in which __m64 is an integer, and
// a union of a long double and an integer goes in registers.
type x86Rules struct{ isApple bool }

func systemVX64(machine *target.Target, result *types.Type, args []*types.Type, fixed int) Plan {
	rules := x86Rules{isApple: machine.Standard == target.AppleX86}
	plan := Plan{Result: rules.classifyResult(result), Args: make([]Passing, len(args))}
	if wide, ok := classifyWideVector(machine, result); ok {
		plan.Result = wide
	}
	integers, vectors := 6, 8
	if plan.Result.Mode == ByReference {
		integers--
	}
	for i, t := range args {
		arg := rules.classifyArgument(t)
		if wide, ok := classifyWideVector(machine, t); ok && i < fixed {
			arg = wide
		}
		needIntegers, needVectors := arg.Registers()
		if needIntegers <= integers && needVectors <= vectors {
			integers, vectors = integers-needIntegers, vectors-needVectors
		} else if arg.Mode == InParts {
			arg.Mode, arg.Parts = OnStack, nil // it is never split between registers and the stack
		}
		plan.Args[i] = arg
	}
	return plan
}

// classifyWideVector handles a vector that fills an AVX register, alone or as all that an aggregate holds.
func classifyWideVector(machine *target.Target, t *types.Type) (p Passing, ok bool) {
	if t.Size <= 16 || t.Size > machine.VectorRegisterSize || !t.IsOneVector() {
		return p, false
	}
	return Passing{Type: t, Mode: InParts, Parts: []Part{{Class: Vector, Size: t.Size}}, Align: t.Canonical.Align}, true
}

// classifyScalar handles the types that LLVM passes rightly as they are.
func classifyScalar(t *types.Type) (p Passing, ok bool) {
	p = Passing{Type: t, Mode: Direct, Align: max(t.Plain().Align, 8)}
	p.Extension = narrowExtension(t)
	switch {
	case t.Incomplete:
		p.Mode = Ignore // void, or a function that can be declared and not called
	case (t.IsInteger() || t.IsAddress()) && t.Size <= 8:
		p.Parts = oneInteger[:]
	case isX87(t):
		p.Align = 16 // LLVM puts it there, even under -malign-double
	case t.IsFloat() && (t.Size == 4 || t.Size == 8):
		p.Parts = oneFloat[:]
	case t.Size == 16 && (t.IsFloat() || t.Kind == types.Vector && t.Elem.Size <= 8):
		p.Parts = oneVector[:]
	default:
		return p, false
	}
	return p, true
}

// isX87 is true of long double, unless a flag has given that another format.
func isX87(t *types.Type) bool { return t.Kind == types.LongDouble && t.Bits == 80 }

func (rules x86Rules) classifyArgument(t *types.Type) Passing {
	p, ok := classifyScalar(t)
	if ok {
		return p
	}
	p.Align = max(t.Canonical.Align, 8)
	p.Extension = narrowExtension(passedAs(t))
	halves := rules.classify(passedAs(t))
	if halves[0].class == memory || halves[0].class == x87 {
		p.Mode = OnStack
		return p
	}
	return inParts(p, halves)
}

func (rules x86Rules) classifyResult(t *types.Type) Passing {
	p, ok := classifyScalar(t)
	switch {
	case ok, t.Kind == types.Vector && (t.Size > 16 || t.Elem.Kind == types.Double):
		return p
	case t.Kind == types.Complex && isX87(t.Elem) && !t.IsAtomic():
		p.Mode, p.Parts = InParts, []Part{{Class: X87, Size: 16}, {Class: X87, Offset: 16, Size: 16}}
		return p
	}
	halves := rules.classify(t)
	if halves[0].class == memory {
		p.Mode, p.Align = ByReference, t.Canonical.Align
		return p
	}
	return inParts(p, halves)
}

func inParts(p Passing, halves eightbytes) Passing {
	for i, half := range halves {
		part := Part{Offset: int64(8 * i), Size: 8}
		switch {
		case half.class == integer && half.pointer:
			part.Class = Address
		case half.class == integer:
			part.Size = half.extent
		case half.class == x87:
			part.Class, part.Size = X87, 16
		case half.class != sse:
			continue
		case i == 0 && halves[1].class == sseUp:
			part.Class, part.Size = Vector, 16
		case half.extent <= 4:
			part.Class, part.Size = Floating, 4
		case half.float:
			part.Class = FloatPair
		default:
			part.Class = Floating
		}
		p.Parts = append(p.Parts, part)
	}
	p.Mode = InParts
	if len(p.Parts) == 0 {
		p.Mode = Ignore
	}
	return p
}

// classify returns the classes of a value. If it goes in memory, the first says so.
func (rules x86Rules) classify(t *types.Type) (halves eightbytes) {
	if t.IsAtomic() && t.IsScalar() && t.Kind != types.Complex {
		t = t.Unqualified
	}
	if t.Size > 16 {
		return eightbytes{{class: memory}}
	}
	halves.add(rules, t, 0)
	if halves[0].class == integer && halves[1].class == x87Up { // only by Apple's rules
		halves[1].class = sse
	}
	return halves
}

// cleanUp is the psABI's post-merger step, which each aggregate takes before it is merged into the one around it.
func (h *eightbytes) cleanUp(rules x86Rules) {
	low, high := &h[0].class, &h[1].class
	switch {
	case rules.isApple && *high == x87Up && *low == integer: // it stays, for the aggregate around it to merge
	case *high == memory, (*high == x87Up) != (*low == x87):
		*low = memory
	case *high == sseUp && *low != sse:
		*high = sse
	}
}

func (e *eightbyte) merge(other eightbyte) {
	winner, loser := max(e.class, other.class), min(e.class, other.class)
	if (winner == x87 || winner == x87Up) && loser != noClass && loser != winner {
		winner = memory
	}
	*e = eightbyte{winner, max(e.extent, other.extent), e.pointer || other.pointer, e.float || other.float}
}

// mark merges a class into the eightbytes that some bytes touch.
func (h *eightbytes) mark(class eightbyteClass, offset, size int64) {
	for i := offset / 8; i*8 < offset+size; i++ {
		h[i].merge(eightbyte{class: class, extent: min(offset+size-i*8, 8)})
	}
}

// add classifies a member at an offset.
func (h *eightbytes) add(rules x86Rules, t *types.Type, offset int64) {
	switch {
	case t.IsAtomic(), t.IsRecord() && t.Tag.Flexible, t.Kind == types.Half, offset%t.Canonical.Align != 0:
		h[0].class = memory
	case t.IsRecord(): // even one of no size may hold something misaligned
		type classesAt int64
		inner := types.Remember(t.Tag, classesAt(offset), func() (inner eightbytes) { // merging is not associative
			inner.addFields(rules, t.Tag, offset)
			inner.cleanUp(rules)
			return inner
		})
		h[0].merge(inner[0])
		h[1].merge(inner[1])
	case t.Kind == types.Array || t.Kind == types.Complex:
		for i := range min(t.Length, 16) { // there can be more only if they have no size
			h.add(rules, t.Elem, offset+i*t.Elem.Size)
		}
	case isX87(t):
		h.mark(x87, 0, 8)
		h.mark(x87Up, 8, 8)
	case t.Kind == types.Vector && t.Length == 1 && (t.Elem.Kind == types.Double || t.Elem.Kind == types.Float128):
		h[0].class = memory
	case t.Size == 16 && !t.IsInteger():
		h.mark(sse, 0, 8)
		h.mark(sseUp, 8, 8)
	case rules.isApple && t.Kind == types.Vector && t.Length == 1 && t.Elem.IsInteger():
		h.mark(integer, offset, t.Size)
	case t.IsFloat() || t.Kind == types.Vector && t.Size == 8:
		h.mark(sse, offset, t.Size)
		h[offset/8].float = h[offset/8].float || t.Kind == types.Float
	default:
		h.mark(integer, offset, t.Size)
		h[offset/8].pointer = h[offset/8].pointer || t.IsAddress()
	}
}

func (h *eightbytes) addFields(rules x86Rules, tag *types.Tag, offset int64) {
	for i := range tag.Fields {
		switch f := &tag.Fields[i]; {
		case f.IsPadding():
		case f.IsBitField:
			start := offset*8 + f.BitOffset()
			h.mark(integer, start/8, (start+int64(f.Width)+7)/8-start/8)
		default:
			h.add(rules, f.Type, offset+f.Offset)
		}
	}
}

func microsoftX64(result *types.Type, args []*types.Type) Plan {
	plan := Plan{Result: microsoftPassing(result), Args: make([]Passing, len(args))}
	if t := result; t.Size == 16 && (t.Kind == types.Vector || t.IsInteger() && !t.IsBitPrecise()) {
		plan.Result.Mode, plan.Result.Parts = InParts, oneVector[:]
	}
	for i, t := range args {
		plan.Args[i] = microsoftPassing(t)
	}
	return plan
}

func microsoftPassing(t *types.Type) Passing {
	p := Passing{Type: t, Mode: ByReference, Align: t.Canonical.Align}
	switch {
	case t.Incomplete:
		p.Mode = Ignore
	case t.Size == 0 || t.Size > 8 || t.Size&(t.Size-1) != 0 || t.IsRecord() && t.Tag.Flexible:
	case t.IsScalar() && t.Kind != types.Complex:
		p.Mode = Direct
		if t.Kind == types.Bool {
			p.Extension = ZeroExtend
		}
	default:
		p.Mode, p.Parts = InParts, []Part{{Class: Integer, Size: t.Size}}
	}
	return p
}
