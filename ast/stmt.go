package ast

import (
	"slices"

	"minicc/constant"
	"minicc/source"
	"minicc/target"
	"minicc/token"
)

// Stmt is a statement. An Expr is one too: it is evaluated for its effects.
type Stmt interface{ Pos() source.Pos }

// Statement marks the nodes that are statements and not expressions.
type Statement struct{ P source.Pos }

func (s *Statement) Pos() source.Pos { return s.P }

type (
	// Compound is a scope. Its Defer statements run when control leaves it.
	Compound struct {
		Statement
		List     []Stmt
		End      source.Pos // of its last token
		Index    int32      // within the unit
		HasLabel bool       // so a jump from outside may enter it
	}

	// Declare is where an automatic variable is declared. Size is that of a variable-length array, or else nil.
	Declare struct {
		Statement
		Object *Object
		Size   Expr
	}

	// Initialize gives an automatic variable its Init.
	Initialize struct {
		Statement
		Object *Object
	}

	// Defer runs Body on every way out of the rest of the enclosing scope. It
	// stands for defer, the cleanup attribute, the release of a __block
	// variable, and the end of a variable-length array.
	Defer struct {
		Statement
		Body      Stmt
		IsWritten bool // as a defer statement, and not implied by a declaration
	}

	// If may lack Else. Here and below, an empty statement is nil.
	If struct {
		Statement
		Test       Expr
		Then, Else Stmt
	}

	// Loop is a for, while or do statement. Test and Step may be nil.
	Loop struct {
		Statement
		Test, Step Expr
		Body       Stmt
		TestsLast  bool
		HasLabel   bool // so a jump from outside may enter the body
	}

	// Switch has its cases sorted by value.
	Switch struct {
		Statement
		Tag     Expr
		Body    Stmt
		Cases   []Case
		Default *Label
	}

	// Label is a place that a goto or a switch jumps to. It stands before the statement that it labels.
	Label struct {
		Statement
		Name     token.Name // or 0 for a case
		Index    int32      // within Function
		Defers   int32      // how many Defer statements are pending at the label
		Function *Object
		Taken    bool // its address is
		IsCase   bool // so only the switch before it jumps here
	}

	// Goto jumps to a label.
	Goto struct {
		Statement
		Label *Label
	}

	// ComputedGoto is goto *Target.
	ComputedGoto struct {
		Statement
		Target Expr
	}

	// Break leaves the innermost loop or switch.
	Break struct{ Statement }

	// Fallthrough is the statement that is only that attribute. It does nothing.
	Fallthrough struct{ Statement }

	// Continue ends an iteration of the innermost loop.
	Continue struct{ Statement }

	// Return may lack Value. In a void function, Value is evaluated for its effects.
	Return struct {
		Statement
		Value Expr
	}

	// Asm is inline assembly. The template numbers the outputs, the inputs,
	// the read-write outputs once more, and then the labels.
	Asm struct {
		Statement
		Template        []AsmPiece
		Outputs, Inputs []AsmOperand
		Clobbers        []string
		Labels          []*Label
		Lines           []source.Pos // where each line of the template begins
		Site            int32
		Volatile        bool
		Basic           bool // it has no colons, so its text is used as it is
	}
)

// Case sends the values from Low to High to a label.
type Case struct {
	Low, High constant.Value
	Label     *Label
}

// AsmPiece is some text of a template, and the operand that follows it.
type AsmPiece struct {
	Text     string
	Operand  int  // or NoOperand, or UniqueNumber
	Modifier byte // of the operand; without one, a character that was escaped with %
}

// Special values of an AsmPiece's Operand.
const (
	NoOperand    = -1
	UniqueNumber = -2 // %=
)

// AsmOperand is an output or input. Outputs, and inputs that must be in memory, are lvalues.
type AsmOperand struct {
	Constraint target.Constraint // with one alternative, and for an output one kind of place
	Expr       Expr
}

// Find returns the one case that takes a value, or none.
func (s *Switch) Find(value constant.Value) []Case {
	format := s.Tag.Type().IntFormat()
	i, _ := slices.BinarySearchFunc(s.Cases, value,
		func(c Case, v constant.Value) int { return format.Compare(c.High, v) })
	if i == len(s.Cases) || format.Compare(s.Cases[i].Low, value) > 0 {
		return nil
	}
	return s.Cases[i : i+1]
}
