package sema

import (
	"fmt"
	"slices"

	"minicc/ast"
	"minicc/diag"
	"minicc/source"
)

// A hazard is a warning about what would happen at run time, which is wrong if
// the code is never run. It is held back until the end of its function or
// declaration, in case a constant test turns out to guard it.
type hazard struct {
	warning  diag.Warning
	pos      source.Pos
	message  string
	note     *ast.Object
	operands []ast.Expr // to underline
}

// warnIfRun holds back a warning of what a macro may well do in a branch that is never taken.
func (c *Checker) warnIfRun(warning diag.Warning, pos source.Pos, note *ast.Object, format string, args ...any) {
	if c.function != nil && !c.Files.InMacro(pos) {
		c.hold(hazard{warning: warning, pos: pos, message: fmt.Sprintf(format, args...), note: note})
	}
}

// hold keeps a hazard once, though folding may come to the same operator again.
func (c *Checker) hold(h hazard) {
	if n := len(c.hazards); c.unevaluated == 0 && (n == 0 || c.hazards[n-1].pos != h.pos || c.hazards[n-1].warning != h.warning) {
		c.hazards = append(c.hazards, h)
	}
}

// excuseGuarded drops the held warnings in code that a constant test guards. That code may be dead on purpose.
func (c *Checker) excuseGuarded(test ast.Expr) {
	if len(c.hazards) == 0 {
		return
	}
	if _, known := c.staticTruth(test); known {
		c.hazards = slices.DeleteFunc(c.hazards, func(h hazard) bool { return !c.Files.Before(h.pos, test.Pos()) })
	}
}

func (c *Checker) reportHazards() {
	for _, h := range c.hazards {
		c.Diag.Warnf(h.warning, h.pos, "%s", h.message)
		if c.highlight(h.operands...); h.note != nil {
			c.Diag.Notef(h.note.Pos, "'%s' declared here", h.note.Name)
		}
	}
	c.hazards = c.hazards[:0]
}
