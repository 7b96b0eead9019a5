package codegen

import (
	"slices"

	"minicc/ast"
	"minicc/ir"
)

// This file begins and ends the lives of automatic variables. LLVM learns of
// them only in a scope that has one way in, since a jump into any other could
// skip the beginning. Each end is a cleanup. That is also the shape which clang
// gives, and which LLVM's estimates of what is hot are tuned to.

// AutoInit says what a variable without an initializer holds.
type AutoInit uint8

const (
	AutoInitNone AutoInit = iota
	AutoInitZero
	AutoInitPattern
)

// declareLocal emits the declaration of an automatic variable.
func (g *emitter) declareLocal(s *ast.Declare) {
	o := s.Object
	var size ir.Value
	switch {
	case s.Size != nil:
		size = g.scalar(s.Size)
		g.bind(o, g.b.DynamicAlloca(size, g.storageAlign(o)))
	case o.Is(ast.Byref):
		g.createCell(o)
	case g.marksLives && g.b.Reachable() && o.Type.Size > 0:
		g.markLife("llvm.lifetime.start.p0", o)
		g.pushCleanup(cleanup{dying: o})
	}
	if g.debugsVariables() {
		g.describeLocal(o, 0)
	}
	if g.options.AutoInit != AutoInitNone && !o.Is(ast.Uninitialized) && (o.Init == nil || !ast.IsStaticData(o.Init)) {
		if !size.Exists() {
			size = g.b.Int(ir.I64, o.Type.Size)
		}
		g.fillUninitialized(g.variable(o), size, o.Type.Innermost().Component().IsFloat())
	}
}

// fillUninitialized writes zeros, or a pattern that is a bad pointer, or for floating types a NaN.
func (g *emitter) fillUninitialized(p place, size ir.Value, isFloat bool) {
	var fill int64
	if g.options.AutoInit == AutoInitPattern {
		if fill = 0xAA; isFloat {
			fill = 0xFF
		}
	}
	g.memoryCall("llvm.memset.p0.i64", p, g.b.Int(ir.I8, fill), 0, size, false)
}

func (g *emitter) markLife(intrinsic string, o *ast.Object) {
	g.callHelper(intrinsic, ir.Void, g.b.Int(ir.I64, o.Type.Size), g.storage(o))
}

// wantsLives reports whether anything will read the marks.
func (g *emitter) wantsLives() bool { return g.options.Optimize > 0 || g.options.SanitizeAddress }

// hasCleanups reports whether a scope may have something to run at its end.
func (g *emitter) hasCleanups(scope *ast.Compound) bool {
	return slices.ContainsFunc(scope.List, func(s ast.Stmt) bool {
		_, defers := s.(*ast.Defer)
		_, declares := s.(*ast.Declare)
		return defers || declares && g.wantsLives()
	})
}

// nestedScope emits a compound statement, or a statement expression whose result is emitted by last.
func (g *emitter) nestedScope(s *ast.Compound, last func()) {
	marked, depth, outer := g.marksLives, len(g.cleanups), g.debugScope
	g.marksLives = !s.HasLabel && g.wantsLives()
	if g.debugsVariables() {
		g.openDebugScope(s)
	}
	for _, inner := range s.List {
		g.statement(inner)
	}
	if last != nil {
		last()
	}
	g.popCleanups(depth)
	g.marksLives, g.debugScope = marked, outer
}
