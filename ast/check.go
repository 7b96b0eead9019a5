package ast

import (
	"minicc/sanitize"
	"minicc/source"
	"minicc/types"
)

// Checks says what is to be tested as the program runs. It stands beside the tree, which is the same with or without
// it. Only what the program wrote is listed, and not the nodes that sema spells a builtin or a size with.
type Checks struct {
	// Of lists the checks of each expression. At most one is about its operation, and comes first.
	Of map[Expr][]Check

	// Unfolded holds what a constant was folded from, where some step of that may fail a check.
	Unfolded map[*Constant]Expr

	// Signatures holds a number for the type of each function that a call through a pointer may check.
	Signatures map[*Object]uint32
}

// CheckKind is what a Check is about. The comments list the fields that it uses, beside Names and Pos.
type CheckKind uint8

const (
	// These are about an operation.
	ArithmeticCheck  CheckKind = iota // of a Binary or Unary: Type
	ShiftCheck                        // Type; Operand is the count before its conversion, and has the type Other
	ConversionCheck                   // from Type to Other; Number is the width of the bit-field that it is for, or 0
	OffsetCheck                       // Other is the index's type; Operand, if any, is the length of the array Type
	UnreachableCheck                  // of a call that does not return, or the builtin

	// These are about the place that an lvalue designates.
	LoadCheck
	StoreCheck
	MemberCheck

	// These are about a value.
	TruthCheck      // of a Load of a bool, or of the target of an Update: Type
	BoundCheck      // of the length of an array: Type
	ArgumentCheck   // Related is the promise that it is not null; Number counts from 1
	ResultCheck     // Related likewise; Operand, if any, says whether the caller has kept its side
	AssignedCheck   // Type is what promises not to be null
	CalleeCheck     // Type; Number is as in Signatures
	BlockCheck      // Type
	SourceCheck     // of a pointer that is copied from: Type is what it had before it became void *
	TargetCheck     // of one that is copied to, likewise
	TrailingCheck   // of the operand of ctz
	LeadingCheck    // of the operand of clz
	AssumptionCheck // of the operand of __builtin_assume
	AlignedCheck    // Type; Number is the alignment; Operand, if any, is the offset; Related may be an attribute
)

// Check is one test.
type Check struct {
	Kind CheckKind

	// Of an OffsetCheck:
	Subtracts bool // the index has been negated
	MayBeEnd  bool // nothing is accessed, so it may point just past the array

	Names        sanitize.Set // those that ask for it
	Pos, Related source.Pos
	Type, Other  *types.Type // as the report names them
	Operand      Expr
	Number       int64
}

// Exemptions is what a function's attributes keep out of it.
type Exemptions struct {
	Checks   sanitize.Set
	Memory   bool // MemorySanitizer's reports
	Tracking bool // even the calls and the shadow memory with which a sanitizer follows other functions
	Hooks    bool // the calls of -pg and -finstrument-functions
	Counters bool // of coverage and profiles
	Split    bool // the test for room that -fsplit-stack asks for
}

// Exemptions returns those of a function.
func (o *Object) Exemptions() Exemptions {
	if o.Details == nil {
		return Exemptions{}
	}
	return o.Details.Exemptions
}

// Find returns the check of a kind that an expression has, or nil. The receiver is nil if no check is on.
func (c *Checks) Find(e Expr, kind CheckKind) *Check {
	if c == nil {
		return nil
	}
	list := c.Of[e]
	for i := range list {
		if list[i].Kind == kind {
			return &list[i]
		}
	}
	return nil
}
