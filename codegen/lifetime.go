package codegen

import (
	"minicc/ast"
	"minicc/ir"
)

// This file begins and ends the lives of automatic variables. LLVM learns of
// them only in a scope that has one way in, since a jump into any other could
// skip the beginning.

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
		g.alive = append(g.alive, o)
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

// endLives marks the end of the variables above a height of the stack.
func (g *emitter) endLives(height int) {
	for i := len(g.alive) - 1; i >= height; i-- {
		g.markLife("llvm.lifetime.end.p0", g.alive[i])
	}
}

// leave is jump for a statement that may leave scopes. An end that goes unmarked only wastes stack.
func (g *emitter) leave(to destination, height int) {
	const mostPerJump = 16
	if to.depth == len(g.cleanups) && len(g.alive)-height <= mostPerJump {
		g.endLives(height)
	}
	g.jump(to)
}

// nestedScope emits a compound statement, or a statement expression whose result is emitted by last.
func (g *emitter) nestedScope(s *ast.Compound, last func()) {
	marked, height, depth, outer := g.marksLives, len(g.alive), len(g.cleanups), g.debugScope
	g.marksLives = !s.HasLabel && (g.options.Optimize > 0 || g.options.SanitizeAddress)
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
	g.endLives(height)
	g.marksLives, g.alive, g.debugScope = marked, g.alive[:height], outer
}
