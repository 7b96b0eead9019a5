// Package flow makes the checks that follow control through a finished
// function: missing returns, uninitialized variables, falling into a case, and
// blocks that are used after their life on the stack has ended.
//
// All of them read one graph. Most functions never need it, since they have no
// block and their last statement shows that they return.
package flow

import (
	"slices"

	"minicc/ast"
	"minicc/diag"
	"minicc/types"
)

// Body is a function or block literal that had no error.
type Body struct {
	Function  *ast.Object
	HasBlocks bool // it holds a block literal
	Hosted    bool // the names of the C library mean what the standard says
	Folder    Folder
}

// Folder evaluates what is known before the program runs.
type Folder interface {
	// Fold returns a value in a form that ast.IsStaticData accepts, or nil if it has none.
	Fold(ast.Expr) ast.Expr
}

// Check reports what is wrong with the flow of control in a body.
func Check(reporter *diag.Reporter, body Body) {
	f := body.Function.Body
	returns := body.mayReturnWrongly(reporter)
	fallthroughs := f.Labels > 0 && reporter.Enabled(diag.ImplicitFallthrough, f.Start)
	variables := reporter.Enabled(diag.Uninitialized, f.Start) || reporter.Enabled(diag.SometimesUninitialized, f.Start)
	// A parameter may be a caller's stack block, so dropping its copy is a mistake too.
	blocks := body.HasBlocks || slices.ContainsFunc(f.Params, isBlock) && reporter.Enabled(diag.UnusedBlockCopy, f.Start)
	if !returns && !fallthroughs && !variables && !blocks && !f.HasFallthrough {
		return
	}
	g := build(body, variables || blocks, nil)
	if g.broken {
		return
	}
	if blocks {
		checkLifetimes(reporter, g)
	}
	if variables {
		checkUninitialized(reporter, g)
	}
	if checkAnnotations(reporter, g); fallthroughs {
		checkFallthroughs(reporter, g)
	}
	if returns {
		checkReturns(reporter, g)
	}
}

// Unreachable returns the statements of a body that control never comes to.
func Unreachable(body Body) map[ast.Stmt]bool {
	starts, dead := map[ast.Stmt]int32{}, map[ast.Stmt]bool{}
	g := build(body, false, starts)
	for s, n := range starts {
		if _, isLabel := s.(*ast.Label); s != nil && !isLabel && !g.reached[n] {
			dead[s] = true
		}
	}
	return dead
}

func isBlock(o *ast.Object) bool { return o.Type.Kind == types.Block }
