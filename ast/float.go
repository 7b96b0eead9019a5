package ast

import "minicc/dialect"

// Choice is what a pragma has said of one liberty.
type Choice uint8

const (
	Unspoken Choice = iota // the command line decides
	Off
	On
	Fast // only of contraction: across statements too
)

// FloatRules says how floating-point arithmetic is to be done in part of a program.
type FloatRules struct {
	Precise, Contract, Reassociate, Reciprocal, LimitedRange Choice

	DynamicRounding bool
	Exceptions      dialect.FPExceptions
}

// IsStrict reports whether operations must happen when and as they are written, since the environment matters.
func (r FloatRules) IsStrict() bool {
	return r.DynamicRounding || r.Exceptions != dialect.FPExceptionsIgnored
}

// FloatPragma sets the rules for the rest of its scope.
type FloatPragma struct {
	Statement
	Rules FloatRules
}
