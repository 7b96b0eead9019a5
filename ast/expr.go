package ast

import (
	"minicc/constant"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// Expr is an expression. Ref, Deref, Temporary, and Member of one of those
// designate objects; they are read only through a Load.
type Expr interface {
	Stmt
	Type() *types.Type
	Common() *Node
}

// Node is what every expression has.
type Node struct {
	T *types.Type
	P source.Pos

	// Op is the operator of those nodes that have one. It sits here, where it
	// would otherwise be padding. For warnings, a Constant may keep the operator that
	// it was folded from, and an Address, Deref or Offset the one that was written.
	Op token.Kind

	// Fuses marks a floating product, and the sum that it is an operand of, which may be rounded as one.
	Fuses bool

	Marks Marks
}

// Marks are the facts about a node that take one bit each.
type Marks uint8

const (
	Quiet       Marks = 1 << iota // an ordering comparison that raises no exception for a quiet NaN
	DropsExcess                   // a conversion, which no program wrote, of the result of arithmetic to its type

	// The rest say how a node was written. Only warnings read them, and most are set only where one can be given.
	Grouped  // in parentheses
	Explicit // as a cast, or as anything else that hides the nodes within it

	// A Constant is written as just one of these.
	LiteralValue
	CharacterValue
	EnumeratorValue
	SizeValue
)

func (n *Node) Common() *Node     { return n }
func (n *Node) Type() *types.Type { return n.T }
func (n *Node) Pos() source.Pos   { return n.P }

type (
	// Bad stands for an expression with an error. Its type is invalid.
	Bad struct{ Node }

	// Constant is an integer, a floating-point number, or an address given as a number.
	Constant struct {
		Node
		Value constant.Value
	}

	// Ref names a variable, a function or a string literal.
	Ref struct {
		Node
		Object *Object
	}

	// Temporary initializes a nameless automatic object, and designates it.
	// Later parts of the expression may use a Ref to the object.
	Temporary struct {
		Node
		Object *Object
	}

	// Deref is *X.
	Deref struct {
		Node
		X Expr
	}

	// Member is a field of X, or a part of a complex X. X need not be an
	// lvalue; the node then designates part of a temporary.
	Member struct {
		Node
		X     Expr
		Field *types.Field
	}

	// Load is the value of the object that X designates.
	Load struct {
		Node
		X Expr
	}

	// Address is &X, or an array or function that has become a pointer.
	Address struct {
		Node
		X Expr
	}

	// Offset is Pointer advanced by Index elements of Stride bytes. Index is as wide as a pointer.
	Offset struct {
		Node
		Pointer, Index Expr
		Stride         int64
	}

	// Convert changes the type of X and keeps its value. Vectors convert lane by lane.
	Convert struct {
		Node
		X Expr
	}

	// Unary is -X, ~X or !X.
	Unary struct {
		Node
		X Expr
	}

	// Binary is an arithmetic, bitwise, shift or comparison operator. The
	// operands have one type, except that one side of a complex operation may
	// be real.
	Binary struct {
		Node
		X, Y Expr
	}

	// Logical is X && Y or X || Y, on any scalars.
	Logical struct {
		Node
		X, Y Expr
	}

	// Conditional is Test ? Then : Else.
	Conditional struct {
		Node
		Test, Then, Else Expr
	}

	// Comma evaluates X for its effects and yields Y.
	Comma struct {
		Node
		X, Y Expr
	}

	// Assign stores Value in Target, which is not atomic.
	Assign struct {
		Node
		Target, Value Expr
	}

	// Update is a compound assignment, increment or decrement. It evaluates
	// Operand and stores Compute, in which Placeholder nodes stand for the
	// operand and the old value. For an atomic target, Compute may run many
	// times, and Op is set if it is just that operator on the target's bits.
	Update struct {
		Node
		Target, Operand, Compute Expr
		YieldsOld                bool
		Order                    Order
	}

	// Placeholder is an input of the Update that it is in.
	Placeholder struct {
		Node
		IsOld bool
	}

	// Call calls what a function pointer or block pointer points to.
	Call struct {
		Node
		Callee   Expr
		Args     []Expr
		MustTail bool
		Advice   CallAdvice
		Site     int32 // or 0
	}

	// StatementExpr is ({ Body; Result; }). Result may be nil.
	StatementExpr struct {
		Node
		Body   Compound
		Result Expr
	}

	// LabelAddress is &&Label, less &&Base if that is not nil.
	LabelAddress struct {
		Node
		Label, Base *Label
	}

	// StaticAddress is an address that the linker knows. Its type is a pointer or an integer as wide.
	StaticAddress struct {
		Node
		Object *Object
		Offset int64
	}

	// BlockLiteral is ^{ ... }.
	BlockLiteral struct {
		Node
		Invoke   *Object // the function that holds the body
		Captures []Capture
		NoEscape bool
	}
)

// CallAdvice is what the attributes of a statement or of its function ask of a call.
type CallAdvice uint8

const (
	InlineCall CallAdvice = 1 << iota
	KeepCall              // it is not to be inlined
	UnmergedCall
)

// ExactDivision is the Op of a Binary that divides and leaves no remainder. It borrows a kind that no Binary has.
const ExactDivision = token.SlashAssign

// Capture is an automatic variable that a block, or a block within it, uses.
type Capture struct {
	Object *Object

	// Constant marks a const variable with a constant initializer, which the
	// block makes afresh instead of holding a copy.
	Constant bool
}
