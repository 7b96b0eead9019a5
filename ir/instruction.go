package ir

// Opcode is the kind of an instruction.
type Opcode uint8

const (
	opLabel Opcode = iota // the start of a block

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
	IntToPtr
	BitCast

	FNeg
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
)

// String returns the opcode as LLVM spells it.
func (op Opcode) String() string {
	return opcodeNames[op]
}

func (op Opcode) isCall() bool       { return op == Call || op == Invoke || op == CallBr }
func (op Opcode) isTerminator() bool { return op >= Invoke }

var opcodeNames = [...]string{
	Add: "add", "sub", "mul", "sdiv", "udiv", "srem", "urem", "shl", "lshr", "ashr", "and", "or", "xor",
	FAdd: "fadd", "fsub", "fmul", "fdiv", "icmp", "fcmp",
	Trunc: "trunc", "zext", "sext", "fptrunc", "fpext", "fptosi", "fptoui", "sitofp", "uitofp", "ptrtoint", "inttoptr", "bitcast",
	FNeg: "fneg", "insertelement", "shufflevector", "extractvalue", "insertvalue", "phi",
	Alloca: "alloca", "load", "store", "getelementptr", "fence", "cmpxchg", "atomicrmw", "call", "landingpad",
	Invoke: "invoke", "callbr", "ret", "br", "switch", "indirectbr", "resume", "unreachable",
}

// Flags refine an instruction. They are in the order that LLVM wants them written.
type Flags uint16

const (
	NoSignedWrap Flags = 1 << iota
	Exact
	InBounds
	Fast
	Contract
	atomicAccess
	WeakExchange
	Volatile
	lastKeywordFlag       = Volatile
	SingleThread    Flags = 1 << 8
	MustTail        Flags = 1 << 9
)

// Predicate is the relation that a comparison tests.
type Predicate uint8

const (
	Equal Predicate = iota
	NotEqual
	SignedLess
	SignedLessEqual
	SignedGreater
	SignedGreaterEqual
	UnsignedLess
	UnsignedLessEqual
	UnsignedGreater
	UnsignedGreaterEqual
	OrderedEqual
	UnorderedNotEqual
	OrderedLess
	OrderedLessEqual
	OrderedGreater
	OrderedGreaterEqual
	Unordered
)

// Ordering is an atomic ordering. The zero Ordering is for an access that is not atomic.
type Ordering uint8

const (
	NotAtomic Ordering = iota
	Monotonic
	Acquire
	Release
	AcqRel
	SeqCst
)

// Access says how memory is read or written.
type Access struct {
	Align    int64
	Flags    Flags
	Ordering Ordering
	Tag      TagRef
}

type instruction struct {
	op       Opcode
	alignLog uint8
	ordering Ordering
	flags    Flags
	result   Type

	// detail depends on the opcode: a block, a type, a signature, an index, a predicate, an ordering, a tag or another opcode.
	detail       uint32
	first, count uint32 // of its operands
	location     uint32 // one more than an index, or 0
}
