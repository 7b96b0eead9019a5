package sema

import (
	"fmt"
	"slices"

	"minicc/ast"
	"minicc/diag"
	"minicc/flow"
	"minicc/source"
)

// A hazard is a warning about what would happen at run time, which is wrong if
// the code is never run. It is held back until the end of its function or
// declaration, in case a constant test turns out to guard it or nothing to reach it.
type hazard struct {
	warning   diag.Warning
	pos       source.Pos
	message   string
	note      *ast.Object
	operands  []ast.Expr // to underline
	statement ast.Stmt   // the first that ends after it, which is reached if it is
}

// warnIfRun holds back a warning of what a macro may well do in a branch that is never taken.
func (c *Checker) warnIfRun(warning diag.Warning, pos source.Pos, note *ast.Object, format string, args ...any) {
	if c.function != nil && !c.Files.InMacro(pos) {
		c.hold(hazard{warning: warning, pos: pos, message: fmt.Sprintf(format, args...), note: note})
	}
}

// hold keeps a hazard once, though folding may come to the same operator again.
func (c *Checker) hold(h hazard) {
	n := len(c.hazards)
	repeated := n > 0 && c.hazards[n-1].pos == h.pos && c.hazards[n-1].warning == h.warning
	if c.unevaluated == 0 && !repeated && c.Diag.Enabled(h.warning, h.pos) {
		c.hazards = append(c.hazards, h)
	}
}

// excuseGuarded drops the held warnings in code that a constant test guards. That code may be dead on purpose.
func (c *Checker) excuseGuarded(test ast.Expr) {
	if len(c.hazards) == 0 {
		return
	}
	if _, known := c.staticTruth(test); known {
		kept := len(c.hazards)
		for kept > c.firstHazard() && !c.Files.Before(c.hazards[kept-1].pos, test.Pos()) {
			kept--
		}
		c.keepHazards(kept)
	}
}

func (c *Checker) firstHazard() int {
	if c.function == nil {
		return 0
	}
	return c.function.firstHazard
}

func (c *Checker) keepHazards(count int) {
	c.hazards = c.hazards[:count]
	c.placedHazards = min(c.placedHazards, count)
}

// endHazards drops those of a body that cannot be reached. A block's others become part of the statement that it is in.
func (c *Checker) endHazards(f *function) {
	own := c.hazards[min(f.firstHazard, len(c.hazards)):]
	if len(own) > 0 && c.Diag.ErrorCount() == f.errors {
		dead := flow.Unreachable(c.flowBody(f))
		live := slices.DeleteFunc(own, func(h hazard) bool { return dead[h.statement] })
		c.keepHazards(f.firstHazard + len(live))
	}
	c.placedHazards = min(f.outerPlaced, len(c.hazards))
	if f.outer == nil {
		c.reportHazards()
	}
}

// excuseMember drops the warning about a member of an atomic structure, when only its address is taken.
func (c *Checker) excuseMember(e ast.Expr) {
	last := len(c.hazards) - 1
	if last < c.firstHazard() || c.hazards[last].warning != diag.AtomicAccess {
		return
	}
	for member, ok := e.(*ast.Member); ok; member, ok = member.X.(*ast.Member) {
		if member.P == c.hazards[last].pos {
			c.keepHazards(last)
			return
		}
	}
}

func (c *Checker) reportHazards() {
	for _, h := range c.hazards {
		c.Diag.Warnf(h.warning, h.pos, "%s", h.message)
		if c.highlight(h.operands...); h.note != nil {
			c.Diag.Notef(h.note.Pos, "'%s' declared here", h.note.Name)
		}
	}
	c.keepHazards(0)
}
