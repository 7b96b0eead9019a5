package warnings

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
	isError   bool
	declared  *ast.Object // to show in a note
	operands  []ast.Expr  // to underline
	statement ast.Stmt    // the first that ends after it, which is reached if it is
}

type hazards struct {
	held   []hazard
	placed int // how many of them belong to a statement
	first  int // where those of the open body begin
}

// warnIfRun holds a warning back. It returns the hazard for the caller to add to, which may be a dummy.
func (w *Inspector) warnIfRun(warning diag.Warning, pos source.Pos, format string, args ...any) *hazard {
	if !w.Diag.Enabled(warning, pos) || !w.Sema.IsEvaluated() {
		return &hazard{}
	}
	w.held = append(w.held, hazard{warning: warning, pos: pos, message: fmt.Sprintf(format, args...)})
	return &w.held[len(w.held)-1]
}

// ErrorIfRun holds back an error that no option silences.
func (w *Inspector) ErrorIfRun(pos source.Pos, message string) {
	if w.Sema.IsEvaluated() {
		w.held = append(w.held, hazard{pos: pos, message: message, isError: true})
	}
}

func (h *hazard) underline(operands ...ast.Expr) { h.operands = operands }

// Held marks the start of an operand that may turn out never to be evaluated.
type Held int

// Held returns the mark for the operand that is about to be read.
func (w *Inspector) Held() Held { return Held(len(w.held)) }

// Excuse drops the hazards since a mark.
func (w *Inspector) Excuse(from Held) { w.excuse(from, w.Held()) }

// excuse drops the hazards between two marks.
func (w *Inspector) excuse(from, to Held) {
	last := min(int(to), len(w.held))
	if first := max(int(from), w.first); first < last {
		w.held = slices.Delete(w.held, first, last)
		w.placed = min(w.placed, first)
	}
}

// Statement gives the latest hazards to a statement that has just ended.
func (w *Inspector) Statement(s ast.Stmt) {
	for ; w.placed < len(w.held); w.placed++ {
		w.held[w.placed].statement = s
	}
}

// dropUnreachable drops the hazards of the open body that control never comes to.
func (w *Inspector) dropUnreachable(body flow.Body) {
	if len(w.held) > w.first {
		dead := w.flows.Unreachable(body)
		w.drop(func(h hazard) bool { return dead[h.statement] })
	}
}

// drop drops some of the hazards of the open body.
func (w *Inspector) drop(unwanted func(hazard) bool) {
	first := min(w.first, len(w.held))
	w.held = w.held[:first+len(slices.DeleteFunc(w.held[first:], unwanted))]
}

func isUnusedValue(h hazard) bool {
	return h.warning == diag.UnusedValue || h.warning == diag.UnusedComparison
}

func (w *Inspector) reportHazards() {
	for _, h := range w.held {
		if h.isError {
			w.Diag.Errorf(h.pos, "%s", h.message)
			continue
		}
		w.warnf(h.warning, h.pos, "%s", h.message)
		w.highlight(h.operands...)
		if h.declared != nil {
			w.Diag.Notef(h.declared.Pos, "'%s' declared here", h.declared.Name)
		}
	}
	w.held, w.placed = w.held[:0], 0
}

// AtomicMember looks at the use of a member of an atomic structure or union.
func (w *Inspector) AtomicMember(pos source.Pos) {
	w.warnIfRun(diag.AtomicAccess, pos, "accessing a member of an atomic structure or union is undefined behavior")
}

// excuseDesignation drops the warning about an object of which only the address is taken.
func (w *Inspector) excuseDesignation(e ast.Expr) {
	last := len(w.held) - 1
	if last < w.first ||
		w.held[last].warning != diag.AtomicAccess && w.held[last].warning != diag.VoidPointerDereference {
		return
	}
	for e.Pos() != w.held[last].pos {
		member, ok := e.(*ast.Member)
		if !ok {
			return
		}
		e = member.X
	}
	w.Excuse(Held(last))
}
