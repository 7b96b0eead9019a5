package abi

// A plan leaves it to the back end to count registers. This file does that
// counting for a reader of the plan, and names each register and stack offset.

import (
	"minicc/internal/argument"
	"minicc/target"
	"minicc/types"
)

// Piece is the bytes of a value that are in one place.
type Piece struct {
	Offset, Size int64
	Register     string // "" for the stack
	At           int64  // the offset in the register, or from the stack pointer before the call
}

// Location is where one argument or result is.
type Location struct {
	Pieces    []Piece
	IsAddress bool // the pieces hold the value's address
	Extension Extension
}

// Call is where everything in a call is.
type Call struct {
	Result    Location
	Args      []Location
	StackSize int64
}

// registerSets names the registers of each class, in the order that they are used.
type registerSets [2][]string

var (
	systemVArguments = registerSets{
		{"rdi", "rsi", "rdx", "rcx", "r8", "r9"},
		{"xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7"},
	}
	systemVResults     = registerSets{{"rax", "rdx"}, {"xmm0", "xmm1", "xmm2", "xmm3"}}
	microsoftArguments = registerSets{{"rcx", "rdx", "r8", "r9"}, {"xmm0", "xmm1", "xmm2", "xmm3"}}
	aarch64Registers   = registerSets{
		{"x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7"},
		{"v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7"},
	}
	riscvArguments = registerSets{
		{"a0", "a1", "a2", "a3", "a4", "a5", "a6", "a7"},
		{"fa0", "fa1", "fa2", "fa3", "fa4", "fa5", "fa6", "fa7"},
	}
)

// A locator places the values of one call, one after another.
type locator struct {
	argument.Cursor
	target     *target.Target
	isVariadic bool
	names      *registerSets
	pieces     []Piece

	// The value in hand.
	first     int // its pieces begin here
	size      int64
	isAddress bool
	isNamed   bool
}

// Locate places a call whose first few arguments are not variadic. It fails where the places are known only to LLVM.
func Locate(t *target.Target, s *types.Signature, args []*types.Type, fixed int) (call Call, ok bool) {
	isOddVector := s.Result.Kind == types.Vector && s.Result.Size > 16 && s.Result.Elem.Size > 8
	if s.Convention == types.PreserveNoneConvention || isOddVector && t.Arch == target.X86_64 {
		return Call{}, false
	}
	plan := Classify(t, s.Convention, s.Result, args, fixed)
	l := &locator{target: t, isVariadic: s.Variadic, pieces: make([]Piece, 0, len(args)+1), isNamed: true}
	results, arguments := &systemVResults, &systemVArguments
	placeResult, placeArgument := (*locator).x86Result, (*locator).systemVArgument
	switch {
	case s.Convention == types.MicrosoftConvention:
		arguments, placeArgument = &microsoftArguments, (*locator).microsoftArgument
	case t.Standard == target.AppleARM64:
		results, placeResult = &aarch64Registers, (*locator).aarch64Result
		arguments, placeArgument = &aarch64Registers, (*locator).appleArgument
	case t.Arch == target.AArch64:
		results, placeResult = &aarch64Registers, (*locator).aarch64Result
		arguments, placeArgument = &aarch64Registers, (*locator).aarch64Argument
	case t.Arch == target.RISCV64:
		results, placeResult = &riscvArguments, (*locator).riscvValue
		arguments, placeArgument = &riscvArguments, (*locator).riscvValue
	}
	result := &plan.Result
	if result.Mode == Direct && result.Type.Size > 4*l.x86VectorSize() {
		result.Mode = ByReference // LLVM does this for a vector that its four registers cannot hold
	}
	if result.Mode != ByReference {
		l.names = results
		call.Result = l.place(result, placeResult)
	}
	l.Cursor, l.names = argument.Cursor{}, arguments
	if s.Convention == types.MicrosoftConvention {
		l.StackUsed = 4 * argument.SlotSize // for the callee to keep the registers in
	}
	if result.Mode == ByReference && plan.HasResultRegister {
		call.Result = Location{Pieces: []Piece{{Size: t.Pointer.Size, Register: "x8"}}, IsAddress: true}
	} else if result.Mode == ByReference {
		call.Result = l.place(result, placeArgument)
	}
	call.Args = make([]Location, len(args))
	for i := range plan.Args {
		l.isNamed = i < fixed
		call.Args[i] = l.place(&plan.Args[i], placeArgument)
	}
	call.StackSize = types.AlignUp(l.StackUsed, argument.SlotSize)
	return call, true
}

func (l *locator) place(p *Passing, rule func(*locator, *Passing)) Location {
	l.first = len(l.pieces)
	l.size = p.Type.Size
	l.isAddress = p.Mode == ByReference
	if l.isAddress {
		l.size = l.target.Pointer.Size
		p.Parts, p.StackAlign = oneInteger[:], 0
	}
	if p.Mode != Ignore {
		rule(l, p)
	}
	return Location{l.pieces[l.first:len(l.pieces):len(l.pieces)], l.isAddress, p.Extension}
}

// add records a piece, without the part of it that lies past the value's end.
func (l *locator) add(piece Piece) {
	piece.Size = min(piece.Size, l.size-piece.Offset)
	if n := len(l.pieces); n > l.first && piece.Register == "" {
		last := &l.pieces[n-1]
		if last.Register == "" && last.At+last.Size == piece.At && last.Offset+last.Size == piece.Offset {
			last.Size += piece.Size
			return
		}
	}
	if piece.Size > 0 {
		l.pieces = append(l.pieces, piece)
	}
}

// take gives some bytes the next register of a class, or else the next slots of the stack.
func (l *locator) take(class argument.Class, offset, size int64) {
	if number, found := l.Take(class, len(l.names[class])); found {
		l.add(Piece{Offset: offset, Size: size, Register: l.names[class][number]})
	} else {
		l.add(Piece{Offset: offset, Size: size, At: l.Push(size, powerOfTwoWithin(size))})
	}
}

func powerOfTwoWithin(size int64) int64 { return size & -size }

// push puts the whole value on the stack.
func (l *locator) push(align int64) {
	l.add(Piece{Size: l.size, At: l.Push(max(l.size, 1), align)})
}

func (part *Part) class() argument.Class {
	if part.Class <= Address {
		return argument.General
	}
	return argument.Floating
}

func (l *locator) x86VectorSize() int64 { return max(l.target.VectorRegisterSize, 16) }

// takeX86 is take, for registers whose names say how wide they are.
func (l *locator) takeX86(class argument.Class, offset, size int64) {
	l.take(class, offset, max(size, argument.SlotSize)) // a part may stop short of its eightbyte
	if size <= 16 {
		return
	}
	if last := &l.pieces[len(l.pieces)-1]; last.Register != "" {
		last.Register = "yz"[size/64:][:1] + last.Register[1:]
	}
}

func (l *locator) x86Result(p *Passing) {
	const x87Size = 10
	switch t := p.Type; {
	case p.Mode == Direct && isX87(t):
		l.add(Piece{Size: x87Size, Register: "st0"})
	case p.Mode == Direct && (t.Kind == types.Vector || t.IsFloat()):
		each := min(t.Size, l.x86VectorSize())
		for offset := int64(0); offset < t.Size; offset += each {
			l.takeX86(argument.Floating, offset, each)
		}
	case p.Mode == Direct:
		l.take(argument.General, 0, t.Size)
	default:
		for i, part := range p.Parts {
			if part.Class == X87 {
				l.add(Piece{Offset: part.Offset, Size: x87Size, Register: [...]string{"st0", "st1"}[i]})
			} else {
				l.takeX86(part.class(), part.Offset, part.Size)
			}
		}
	}
}

func (l *locator) systemVArgument(p *Passing) {
	if len(p.Parts) == 0 || p.Parts[0].Size > 16 && l.isVariadic {
		l.push(p.Align)
		return
	}
	for _, part := range p.Parts {
		l.takeX86(part.class(), part.Offset, part.Size)
	}
}

// microsoftArgument goes by position. A variadic function finds a floating argument in either register.
func (l *locator) microsoftArgument(p *Passing) {
	position, found := l.Take(argument.General, len(l.names[argument.General]))
	if !found {
		l.push(argument.SlotSize)
		return
	}
	isFloat := p.Mode == Direct && p.Type.IsFloat()
	if isFloat {
		l.add(Piece{Size: l.size, Register: l.names[argument.Floating][position]})
	}
	if !isFloat || l.isVariadic {
		l.add(Piece{Size: l.size, Register: l.names[argument.General][position]})
	}
}

func (l *locator) aarch64Argument(p *Passing) {
	part, registers := p.Parts[0], len(l.names[argument.General])
	if part.Class == Integer && part.Size == 16 {
		l.BeginPair(registers) // C.10
		part.Size, part.Count = 8, 2
	}
	count := max(part.Count, 1)
	if !l.KeepTogether(part.class(), int(count), registers) {
		l.push(p.StackAlign)
		return
	}
	for i := range count {
		l.take(part.class(), i*part.Size, part.Size)
	}
}

// appleArgument packs a named argument on the stack by the size of its parts.
func (l *locator) appleArgument(p *Passing) {
	part := p.Parts[0]
	align := part.Size
	if part.Class == Integer && part.Size == 16 {
		part.Size, part.Count = 8, 2
	}
	count := max(part.Count, 1)
	switch {
	case !l.isNamed:
		l.push(p.StackAlign)
	case l.KeepTogether(part.class(), int(count), len(l.names[part.class()])):
		for i := range count {
			l.take(part.class(), i*part.Size, part.Size)
		}
	default:
		size := count * part.Size
		if p.Mode == Direct && p.Type.IsInteger() {
			size = appleIntegerRoom(p.Type)
			align = size
		}
		if size < 4 {
			p.Extension = NoExtension // there is no room for it
		}
		l.add(Piece{Size: l.size, At: l.Pack(size, align)})
	}
}

// appleIntegerRoom returns the bytes of stack that LLVM gives an integer. One of an odd width takes at least an int's.
func appleIntegerRoom(t *types.Type) int64 {
	if t.Bits == 1 || int64(t.Bits) == 8*t.Size {
		return t.Size
	}
	return max(t.Size, 4)
}

// aarch64Result has LLVM's rules for a vector that is not a short vector, and so is not in AAPCS64.
func (l *locator) aarch64Result(p *Passing) {
	t := p.Type
	if t.Kind != types.Vector || t.Size >= 8 || p.Mode != Direct {
		l.aarch64Argument(p)
		return
	}
	lane, v0 := t.Elem.Size, l.names[argument.Floating][0]
	for i := range t.Length {
		switch {
		case t.Length == 3:
			l.take(argument.General, i*lane, lane)
		case t.Elem.IsInteger():
			l.add(Piece{Offset: i * lane, Size: lane, Register: v0, At: i * 8 / t.Length})
		default:
			l.add(Piece{Offset: i * lane, Size: lane, Register: v0, At: i * lane})
		}
	}
}

func (l *locator) riscvValue(p *Passing) {
	registers := len(l.names[argument.General])
	hasFloatRegister := l.isNamed && l.Used[argument.Floating] < registers
	switch {
	case p.Mode == Direct && p.Type.IsFloat() && l.size <= 8 && hasFloatRegister:
		l.take(argument.Floating, 0, l.size)
	case p.StackAlign == 16:
		if !l.isNamed || l.Used[argument.General] == registers {
			l.BeginPair(registers)
		}
		l.take(argument.General, 0, 8)
		l.take(argument.General, 8, 8)
	case p.Mode == Direct:
		l.take(argument.General, 0, l.size)
	default:
		for _, part := range p.Parts {
			l.take(part.class(), part.Offset, part.Size)
		}
	}
}
