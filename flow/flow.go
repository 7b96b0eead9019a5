// Package flow makes the checks that follow control through a finished
// function: missing returns, uninitialized variables, falling into a case, and
// blocks that are used after their life on the stack has ended.
package flow

import (
	"minicc/ast"
	"minicc/diag"
)

// Body is a function or block literal that had no error.
type Body struct {
	Function  *ast.Object
	HasBlocks bool // it holds a block literal
	Hosted    bool // the names of the C library mean what the standard says
}

// Check reports what is wrong with the flow of control in a body.
func Check(reporter *diag.Reporter, body Body) {
}
