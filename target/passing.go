package target

// Standard names the rules by which calls pass their arguments.
type Standard uint8

const (
	SystemV Standard = iota
	AAPCS64
	LP64D
	AppleX86 // System V, as it stood before revision 0.98
	AppleARM64
)

// Passing is a platform's calling convention.
type Passing struct {
	Standard Standard
	ABI      string // LLVM's name for it, where the triple leaves a choice
	VaList   VaList
}

// VaScheme is the way that a va_list keeps its place.
type VaScheme uint8

const (
	OnePointer       VaScheme = iota // a pointer runs over any saved registers and on into the stack
	OffsetsFromStart                 // each class of register has an offset into one save area
	OffsetsFromTop                   // each has its own area, and a negative offset from the end
)

// VaList describes va_list, and the structure behind it if there is one.
type VaList struct {
	Scheme       VaScheme
	Tag          string
	Fields       []VaListField
	IsArray      bool // va_list is an array of one such structure
	PointsToChar bool // its one pointer does, and not to void
}

// VaListField is an int, an unsigned int or a pointer to void.
type VaListField struct {
	Name                string
	IsPointer, IsSigned bool
}
