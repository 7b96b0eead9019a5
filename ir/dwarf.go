package ir

// This file names the numbers of debug information that C needs. Any other may be given by its value.

// Tag is a DW_TAG.
type Tag uint16

const (
	ArrayTag       Tag = 0x01
	EnumerationTag Tag = 0x04
	MemberTag      Tag = 0x0d
	PointerTag     Tag = 0x0f
	StructureTag   Tag = 0x13
	TypedefTag     Tag = 0x16
	UnionTag       Tag = 0x17
	BaseTypeTag    Tag = 0x24
	ConstTag       Tag = 0x26
	VolatileTag    Tag = 0x35
	RestrictTag    Tag = 0x37
	UnspecifiedTag Tag = 0x3b
	AtomicTag      Tag = 0x47
)

// DebugFlags are the DIFlags of a type, a variable or a subprogram.
type DebugFlags uint32

const (
	ForwardDeclaration DebugFlags = 1 << 2
	AppleBlock         DebugFlags = 1 << 3
	Artificial         DebugFlags = 1 << 6
	Prototyped         DebugFlags = 1 << 8
	VectorFlag         DebugFlags = 1 << 11
	BitField           DebugFlags = 1 << 19
	NoReturnFlag       DebugFlags = 1 << 20
	AllCallsDescribed  DebugFlags = 1 << 29
)

// The bits of FieldSubprogramFlags.
const (
	SubprogramLocal      = 1 << 2
	SubprogramDefinition = 1 << 3
	SubprogramOptimized  = 1 << 4
)

// The values of FieldEncoding.
const (
	BooleanEncoding      = 0x02
	ComplexEncoding      = 0x03
	FloatEncoding        = 0x04
	SignedEncoding       = 0x05
	SignedCharEncoding   = 0x06
	UnsignedEncoding     = 0x07
	UnsignedCharEncoding = 0x08
)

// The values of FieldLanguage.
const (
	LanguageC89 = 0x01
	LanguageC   = 0x02
	LanguageC99 = 0x0c
	LanguageC11 = 0x1d
)

// The values of FieldEmissionKind.
const (
	NoDebug = iota
	FullDebug
	LineTablesOnly
	DirectivesOnly
)

// Values of FieldNameTableKind.
const (
	DefaultNameTable = 0
	GNUNameTable     = 1
	NoNameTable      = 2
)

// The operators of a DIExpression.
const (
	OpDeref      = 0x06
	OpConstU     = 0x10
	OpPlusConst  = 0x23
	OpStackValue = 0x9f
	OpFragment   = 0x1000
	OpConvert    = 0x1001
	OpArgument   = 0x1005
)

// OperatorArguments returns how many numbers follow an operator in a DIExpression.
func OperatorArguments(operator uint64) int {
	const (
		constS, firstBaseRegister, lastBaseRegister           = 0x11, 0x70, 0x8f
		register, baseRegister, derefSize                     = 0x90, 0x92, 0x94
		tagOffset, entryValue, extractSigned, extractUnsigned = 0x1002, 0x1003, 0x1006, 0x1007
	)
	switch operator {
	case OpConvert, OpFragment, extractSigned, extractUnsigned, baseRegister:
		return 2
	case OpConstU, constS, derefSize, OpPlusConst, tagOffset, entryValue, OpArgument, register:
		return 1
	}
	if operator >= firstBaseRegister && operator <= lastBaseRegister {
		return 1
	}
	return 0
}
