package ir

import (
	"iter"
	"strings"
)

// Opcode is the kind of an instruction or of a constant expression.
type Opcode uint8

const (
	NoOpcode Opcode = iota

	Add
	Sub
	Mul
	SDiv
	UDiv
	SRem
	URem
	Shl
	LShr
	AShr
	And
	Or
	Xor
	FAdd
	FSub
	FMul
	FDiv
	FRem
	ICmp
	FCmp

	Trunc
	ZExt
	SExt
	FPTrunc
	FPExt
	FPToSI
	FPToUI
	SIToFP
	UIToFP
	PtrToInt
	PtrToAddr
	IntToPtr
	BitCast
	AddrSpaceCast

	FNeg
	Freeze
	Select
	ExtractElement
	InsertElement
	ShuffleVector
	ExtractValue
	InsertValue
	Phi
	Alloca
	Load
	Store
	GetElementPtr
	Fence
	CmpXchg
	AtomicRMW
	VAArg
	Call
	LandingPad

	Invoke
	CallBr
	Ret
	Br
	Switch
	IndirectBr
	Resume
	Unreachable

	// Debug records lie among a block's instructions, and do nothing.
	DebugValue
	DebugDeclare
	DebugAssign
	DebugLabel
	DebugDeclareValue

	// ArgList is a DIArgList. It is in no block, and its result is the operand of a debug record or intrinsic.
	ArgList

	opcodeCount
)

// Shape says which operands an opcode has, in the order of [Instruction.Values], and so how it is written.
type Shape uint8

const (
	ListShape       Shape = iota // those of the text, in its order
	BinaryShape                  // x, y
	CompareShape                 // x, y
	CastShape                    // x
	IndexedShape                 // the aggregate, the value if one is inserted, and each index as an i32 or i64
	PhiShape                     // value, block, value, block...
	AllocaShape                  // the count, if one is given
	LoadShape                    // the address
	AccessShape                  // store: value, address; cmpxchg: address, expected, desired; atomicrmw: address, x
	AddressShape                 // the address, and each index
	FenceShape                   // none
	VAArgShape                   // the list
	CallShape                    // the callee, the arguments, the blocks that may follow, and those of the bundles
	LandingPadShape              // the clauses: an array is a filter, and anything else is caught
	ReturnShape                  // the value, if there is one
	SwitchShape                  // the tag, the default block, and then value, block, value, block...
	IndirectShape                // the address, and each block
	RecordShape                  // values and metadata as in the text, without the location
)

// Domain says which types an opcode computes with, alone or in vectors.
type Domain uint8

const (
	AnyDomain Domain = iota
	IntegerDomain
	FloatDomain
	PointerDomain
)

// OpcodeInfo is a row of the table of opcodes.
type OpcodeInfo struct {
	Name        string
	Shape       Shape
	Least, Most int    // how many Values it has; Most is Unlimited if there is no limit
	From, To    Domain // of the first operand and of the result
	Flags       Flags  // that it may have

	// Record is the code of its record in a function block of bitcode, and Code tells apart the opcodes that share
	// one. An atomic load or store has a record of its own, and that of ArgList is a record of metadata.
	Record, Code uint8
}

// Unlimited is a number of operands that none reaches.
const Unlimited = 1<<31 - 1

func integerOp(name string, code uint8, flags Flags) OpcodeInfo {
	return OpcodeInfo{name, BinaryShape, 2, 2, IntegerDomain, IntegerDomain, flags, 2, code}
}

func floatOp(name string, code uint8) OpcodeInfo {
	return OpcodeInfo{name, BinaryShape, 2, 2, FloatDomain, FloatDomain, Fast, 2, code}
}

func castOp(name string, code uint8, from, to Domain, flags Flags) OpcodeInfo {
	return OpcodeInfo{name, CastShape, 1, 1, from, to, flags, 3, code}
}

func otherOp(name string, record uint8, shape Shape, least, most int, flags Flags) OpcodeInfo {
	return OpcodeInfo{name, shape, least, most, AnyDomain, AnyDomain, flags, record, 0}
}

const (
	wrapFlags    = NoUnsignedWrap | NoSignedWrap
	addressFlags = InBounds | NoUnsignedSignedWrap | NoUnsignedWrap
)

var opcodes = [opcodeCount]OpcodeInfo{
	Add:  integerOp("add", 0, wrapFlags),
	Sub:  integerOp("sub", 1, wrapFlags),
	Mul:  integerOp("mul", 2, wrapFlags),
	UDiv: integerOp("udiv", 3, Exact),
	SDiv: integerOp("sdiv", 4, Exact),
	URem: integerOp("urem", 5, 0),
	SRem: integerOp("srem", 6, 0),
	Shl:  integerOp("shl", 7, wrapFlags),
	LShr: integerOp("lshr", 8, Exact),
	AShr: integerOp("ashr", 9, Exact),
	And:  integerOp("and", 10, 0),
	Or:   integerOp("or", 11, Disjoint),
	Xor:  integerOp("xor", 12, 0),
	FAdd: floatOp("fadd", 0),
	FSub: floatOp("fsub", 1),
	FMul: floatOp("fmul", 2),
	FDiv: floatOp("fdiv", 4),
	FRem: floatOp("frem", 6),
	FNeg: {"fneg", ListShape, 1, 1, FloatDomain, FloatDomain, Fast, 56, 0},
	ICmp: {"icmp", CompareShape, 2, 2, AnyDomain, IntegerDomain, SameSign, 28, 0},
	FCmp: {"fcmp", CompareShape, 2, 2, FloatDomain, IntegerDomain, Fast, 28, 0},

	Trunc:         castOp("trunc", 0, IntegerDomain, IntegerDomain, wrapFlags),
	ZExt:          castOp("zext", 1, IntegerDomain, IntegerDomain, NonNegative),
	SExt:          castOp("sext", 2, IntegerDomain, IntegerDomain, 0),
	FPToUI:        castOp("fptoui", 3, FloatDomain, IntegerDomain, 0),
	FPToSI:        castOp("fptosi", 4, FloatDomain, IntegerDomain, 0),
	UIToFP:        castOp("uitofp", 5, IntegerDomain, FloatDomain, NonNegative),
	SIToFP:        castOp("sitofp", 6, IntegerDomain, FloatDomain, 0),
	FPTrunc:       castOp("fptrunc", 7, FloatDomain, FloatDomain, Fast),
	FPExt:         castOp("fpext", 8, FloatDomain, FloatDomain, Fast),
	PtrToInt:      castOp("ptrtoint", 9, PointerDomain, IntegerDomain, 0),
	IntToPtr:      castOp("inttoptr", 10, IntegerDomain, PointerDomain, 0),
	BitCast:       castOp("bitcast", 11, AnyDomain, AnyDomain, 0),
	AddrSpaceCast: castOp("addrspacecast", 12, PointerDomain, PointerDomain, 0),
	PtrToAddr:     castOp("ptrtoaddr", 13, PointerDomain, IntegerDomain, 0),

	Freeze:         otherOp("freeze", 58, ListShape, 1, 1, 0),
	Select:         otherOp("select", 29, ListShape, 3, 3, Fast),
	ExtractElement: otherOp("extractelement", 6, ListShape, 2, 2, 0),
	InsertElement:  otherOp("insertelement", 7, ListShape, 3, 3, 0),
	ShuffleVector:  otherOp("shufflevector", 8, ListShape, 3, 3, 0),
	ExtractValue:   otherOp("extractvalue", 26, IndexedShape, 2, Unlimited, 0),
	InsertValue:    otherOp("insertvalue", 27, IndexedShape, 3, Unlimited, 0),
	Phi:            otherOp("phi", 16, PhiShape, 0, Unlimited, Fast),
	Alloca:         otherOp("alloca", 19, AllocaShape, 0, 1, ForInAlloca|ForSwiftError),
	Load:           otherOp("load", 20, LoadShape, 1, 1, Volatile),
	Store:          otherOp("store", 44, AccessShape, 2, 2, Volatile),
	GetElementPtr:  otherOp("getelementptr", 43, AddressShape, 1, Unlimited, addressFlags),
	Fence:          otherOp("fence", 36, FenceShape, 0, 0, 0),
	CmpXchg:        otherOp("cmpxchg", 46, AccessShape, 3, 3, WeakExchange|Volatile),
	AtomicRMW:      otherOp("atomicrmw", 59, AccessShape, 2, 2, Volatile),
	VAArg:          otherOp("va_arg", 23, VAArgShape, 1, 1, 0),
	Call:           otherOp("call", 34, CallShape, 1, Unlimited, Fast|tailFlags),
	LandingPad:     otherOp("landingpad", 47, LandingPadShape, 0, Unlimited, Cleanup),

	Invoke:      otherOp("invoke", 13, CallShape, 3, Unlimited, 0),
	CallBr:      otherOp("callbr", 57, CallShape, 2, Unlimited, 0),
	Ret:         otherOp("ret", 10, ReturnShape, 0, 1, 0),
	Br:          otherOp("br", 11, ListShape, 1, 3, 0),
	Switch:      otherOp("switch", 12, SwitchShape, 2, Unlimited, 0),
	IndirectBr:  otherOp("indirectbr", 31, IndirectShape, 1, Unlimited, 0),
	Resume:      otherOp("resume", 39, ListShape, 1, 1, 0),
	Unreachable: otherOp("unreachable", 15, ListShape, 0, 0, 0),

	DebugValue:        otherOp("#dbg_value", 61, RecordShape, 3, 3, 0),
	DebugDeclare:      otherOp("#dbg_declare", 62, RecordShape, 3, 3, 0),
	DebugAssign:       otherOp("#dbg_assign", 63, RecordShape, 6, 6, 0),
	DebugLabel:        otherOp("#dbg_label", 65, RecordShape, 1, 1, 0),
	DebugDeclareValue: otherOp("#dbg_declare_value", 66, RecordShape, 3, 3, 0),
	ArgList:           otherOp("!DIArgList", 46, ListShape, 0, Unlimited, 0),
}

// Opcodes yields every opcode.
func Opcodes() iter.Seq[Opcode] {
	return counted(int(opcodeCount-1), func(i int) Opcode { return Opcode(i + 1) })
}

// Info returns the opcode's row of the table.
func (op Opcode) Info() OpcodeInfo {
	if op >= opcodeCount {
		return OpcodeInfo{}
	}
	return opcodes[op]
}

// String returns the opcode as LLVM spells it.
func (op Opcode) String() string { return op.Info().Name }

// IsCall reports whether op is Call, Invoke or CallBr.
func (op Opcode) IsCall() bool { return op == Call || op == Invoke || op == CallBr }

// IsTerminator reports whether op ends a block.
func (op Opcode) IsTerminator() bool { return op >= Invoke && op <= Unreachable }

// IsDebugRecord reports whether op is that of a debug record.
func (op Opcode) IsDebugRecord() bool { return op >= DebugValue && op <= DebugDeclareValue }

// Flags refine an instruction. They are in the order that LLVM wants them written.
type Flags uint32

const (
	InBounds Flags = 1 << iota // which implies NoUnsignedSignedWrap, so that is not set beside it
	NoUnsignedSignedWrap
	NoUnsignedWrap
	NoSignedWrap
	Exact
	Disjoint
	NonNegative
	SameSign
	Reassociate
	NoNaNs
	NoInfinities
	NoSignedZeros
	Reciprocal
	Contract
	ApproximateFunctions
	WeakExchange
	Volatile
	ForInAlloca
	ForSwiftError
	Cleanup // of a landing pad
	Tail
	MustTail
	NoTail

	Fast      = Reassociate | NoNaNs | NoInfinities | NoSignedZeros | Reciprocal | Contract | ApproximateFunctions
	tailFlags = Tail | MustTail | NoTail
)

var flagNames = [...]string{
	"inbounds", "nusw", "nuw", "nsw", "exact", "disjoint", "nneg", "samesign", "reassoc", "nnan", "ninf", "nsz", "arcp",
	"contract", "afn", "weak", "volatile", "inalloca", "swifterror", "cleanup", "tail", "musttail", "notail",
}

func (f Flags) canonical() Flags { return f &^ (f & InBounds << 1) }

// String returns the flags as LLVM spells them.
func (f Flags) String() string { return strings.TrimSuffix(string(appendFlags(nil, f)), " ") }

// Predicate is the relation that a comparison tests. The values are those of bitcode.
type Predicate uint8

const (
	AlwaysFalse Predicate = iota
	OrderedEqual
	OrderedGreater
	OrderedGreaterEqual
	OrderedLess
	OrderedLessEqual
	OrderedNotEqual
	Ordered
	Unordered
	UnorderedEqual
	UnorderedGreater
	UnorderedGreaterEqual
	UnorderedLess
	UnorderedLessEqual
	UnorderedNotEqual
	AlwaysTrue
)

const (
	Equal Predicate = 32 + iota
	NotEqual
	UnsignedGreater
	UnsignedGreaterEqual
	UnsignedLess
	UnsignedLessEqual
	SignedGreater
	SignedGreaterEqual
	SignedLess
	SignedLessEqual
)

var predicateNames = [...]string{
	"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
	Equal: "eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle",
}

// String returns the predicate as LLVM spells it.
func (p Predicate) String() string { return spelling(p, predicateNames[:]...) }

// Opcode returns FCmp or ICmp, whichever has the predicate, or NoOpcode if it is none.
func (p Predicate) Opcode() Opcode {
	switch {
	case p <= AlwaysTrue:
		return FCmp
	case p >= Equal && p <= SignedLessEqual:
		return ICmp
	}
	return NoOpcode
}

// Ordering is an atomic ordering, or zero for an access that is not atomic. The values are those of bitcode.
type Ordering uint8

const (
	NotAtomic Ordering = iota
	UnorderedAtomic
	Monotonic
	Acquire
	Release
	AcqRel
	SeqCst
)

// String returns the ordering as LLVM spells it.
func (o Ordering) String() string {
	return spelling(o, "", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst")
}

// Update is what an atomicrmw does to memory. The values are those of bitcode.
type Update uint8

const (
	AtomicExchange Update = iota
	AtomicAdd
	AtomicSub
	AtomicAnd
	AtomicNand
	AtomicOr
	AtomicXor
	AtomicMax
	AtomicMin
	AtomicUMax
	AtomicUMin
	AtomicFAdd
	AtomicFSub
	AtomicFMax
	AtomicFMin
	AtomicIncrementWrap
	AtomicDecrementWrap
	AtomicSubIfPossible
	AtomicSubSaturating
	AtomicFMaximum
	AtomicFMinimum
)

// String returns the operation as LLVM spells it.
func (u Update) String() string {
	return spelling(u, "xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub",
		"fmax", "fmin", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum")
}
