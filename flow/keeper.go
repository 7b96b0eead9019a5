package flow

// This file finds a stack block that is passed to a function which keeps it without a copy. The function may be
// defined later, so the calls wait for the end of the unit, and only the functions that they name are looked into.

import (
	"slices"

	"minicc/ast"
	"minicc/diag"
	"minicc/source"
)

type recipient struct {
	function *ast.Object
	index    int
}

// A handover is a call that is given a stack block.
type handover struct {
	recipient
	caller *lifetimes
	event  int32
	trail
}

// A keeping is where a function leaves a block that it is given: in or behind a static variable or one of
// its parameters, or else on the heap.
type keeping struct {
	pos    source.Pos
	region *region
	by     *ast.Object
}

// noteHandover records a call whose argument, or part of it, is the block of a trail.
func (l *lifetimes) noteHandover(t trail, i int32, value ast.Expr) {
	call, ok := l.events[i].value.(*ast.Call)
	if !ok || t.via != nil {
		return
	}
	if copies(call) && t.literal != nil {
		l.copied[call] = appendNew(l.copied[call], t.literal)
	}
	h := handover{caller: l, event: i, trail: t}
	h.function = ast.NamedFunction(call.Callee)
	h.index = slices.IndexFunc(call.Args, func(arg ast.Expr) bool { return ast.Unconverted(arg) == value })
	if h.function != nil && h.index >= 0 && !copies(call) && !l.handed[i] {
		l.handed[i] = true
		l.handovers = append(l.handovers, h)
	}
}

// Finish reports the blocks that have been handed to a function that keeps them.
func (u *Unit) Finish() {
	for _, h := range u.handovers {
		l, k := h.caller, u.outcome(h)
		if k == nil || l.Function.Body.IsMain && h.home == 0 {
			continue
		}
		l.reporter.Warnf(diag.BlockEscape, l.events[h.event].pos, "'%s' keeps %s without copying it",
			h.function.Name, h.describe())
		l.reporter.Notef(k.pos, "'%s' stores it here; store Block_copy(...) of it instead", k.by.Name)
		l.noteSource(h.trail)
	}
}

// outcome returns where a call leaves its block, as the caller knows that place, if it is still there when its
// life ends.
func (u *Unit) outcome(h handover) *keeping {
	k, l := u.keepingOf(h.recipient, h.caller), h.caller
	if k == nil {
		return nil
	}
	own := *k
	if i := slices.Index(h.function.Body.Params, k.region.object); i >= 0 {
		args := l.events[h.event].value.(*ast.Call).Args
		if i >= len(args) {
			return nil
		}
		if own.region = l.pointee(args[i]).region; own.region == nil || !own.region.outlives {
			return nil
		}
	}
	if u.isAttendedTo(h, &own) {
		return nil
	}
	return &own
}

// keepingOf looks into a function once, and returns nil unless it may keep a block that a parameter has.
func (u *Unit) keepingOf(p recipient, caller *lifetimes) *keeping {
	k, known := u.keepings[p]
	f := p.function.Body
	if known || f == nil || p.index >= len(f.Params) || len(u.keepings) > mostKeepers {
		return k
	}
	if u.keepings == nil {
		u.keepings = map[recipient]*keeping{}
	}
	u.keepings[p] = nil
	body := caller.Body
	body.Function = p.function
	l := newLifetimes(caller.reporter, build(body, allEvents, nil))
	l.borrowed = f.Params[p.index : p.index+1]
	l.followUnderFlags()
	for i := range int32(len(l.events)) {
		if m, ok := l.mistakes[i]; ok && m.kind == leftBehind && m.parameter != nil && m.via == nil && k == nil {
			k = &keeping{l.events[i].pos, m.region, p.function}
		}
	}
	for _, h := range l.handovers {
		if k == nil && h.parameter != nil {
			k = u.outcome(h)
		}
	}
	u.keepings[p] = k
	return k
}

// mostKeepers bounds the depth of the search through callees.
const mostKeepers = 5000

// isAttendedTo reports whether, while the block lives, the caller goes on to something that may use it up or take
// it back.
func (u *Unit) isAttendedTo(h handover, k *keeping) bool {
	l, root := h.caller, k.region.object
	for i := h.event + 1; int(i) < len(l.events) && l.isWithin(h.home, l.events[i].node); i++ {
		e, effect := &l.events[i], &l.effects[i]
		call, isCall := e.value.(*ast.Call)
		switch {
		case !l.budget.spend(), e.kind == stores && effect.target.region != nil && effect.target.region.object == root:
			return true
		case e.kind != calls || !isCall:
		case slices.ContainsFunc(effect.pointers,
			func(p lent) bool { return p.region != nil && p.region.object == root }):
			return true
		case l.handed[i] && ast.NamedFunction(call.Callee) == h.function: // one more of the same
		case u.reaches(ast.NamedFunction(call.Callee), k, l):
			return true
		}
	}
	return false
}

// reaches reports whether a function, or one that it names, names a static variable that the keeper does.
func (u *Unit) reaches(function *ast.Object, k *keeping, l *lifetimes) bool {
	seen, kept := map[*ast.Object]bool{}, u.mentionsOf(k.by, l.Body)
	for work := []*ast.Object{function}; len(work) > 0; {
		for o := range u.mentionsOf(pop(&work), l.Body) {
			if !l.budget.spend() || o.Kind == ast.Variable && kept[o] {
				return true
			}
			if !seen[o] {
				seen[o] = true
				work = append(work, o)
			}
		}
	}
	return false
}

// mentionsOf returns the functions and static variables that a function names. It may be nil, or have no body.
func (u *Unit) mentionsOf(function *ast.Object, body Body) map[*ast.Object]bool {
	if function == nil || function.Body == nil {
		return nil
	}
	if u.mentions[function] == nil {
		if u.mentions == nil {
			u.mentions = map[*ast.Object]map[*ast.Object]bool{}
		}
		body.Function, body.mentions = function, map[*ast.Object]bool{}
		build(body, noEvents, nil)
		u.mentions[function] = body.mentions
	}
	return u.mentions[function]
}
