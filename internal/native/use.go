package native

import "minicc/ir"

// usedGlobals returns those that data, or the code so far, refers to.
func (u *Unit) usedGlobals() map[*ir.Global]bool {
	used, seen := map[*ir.Global]bool{}, map[ir.Value]bool{}
	var visit func(v ir.Value)
	visit = func(v ir.Value) {
		if v.Class() == ir.GlobalClass {
			g, _ := u.module.ValueRef(v).Global()
			used[g] = true
		} else if v.Class() == ir.ConstantClass && !seen[v] {
			seen[v] = true
			for _, part := range u.module.ValueRef(v).Values() {
				visit(part)
			}
		}
	}
	for g := range u.module.Globals() {
		visit(g.Init)
		used[g.Aliasee] = true
	}
	for _, f := range u.compiled {
		for _, r := range f.Relocations {
			used[r.Symbol] = true
		}
	}
	return used
}

// newlyUsed adds to used what some functions refer to, and returns those of the additions that are yet to be compiled.
func (u *Unit) newlyUsed(functions []*ir.Global, used map[*ir.Global]bool) (waiting []*ir.Global) {
	for _, g := range functions {
		for _, r := range u.compiled[g].Relocations {
			s := r.Symbol
			if !used[s] && u.waiting[s] != nil && u.compiled[s] == nil && s.Linkage.IsLocal() {
				waiting = append(waiting, s)
			}
			used[s] = true
		}
	}
	return waiting
}
