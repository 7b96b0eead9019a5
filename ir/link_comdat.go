package ir

// A comdatClaim is one module's group of some name.
type comdatClaim struct {
	*Comdat
	module *Module
}

// leader returns the variable that has the group's name, whose size or contents some selections compare.
func (c comdatClaim) leader() *Global {
	if g := c.module.Global(c.name); g != nil && g.IsVariable() {
		return g
	}
	return nil
}

// chooseComdats keeps one group of each name. The local members of the others stay, since only their own module
// can know whether they are needed.
func (l *linker) chooseComdats() {
	kept := map[string]comdatClaim{}
	for _, c := range l.copiers {
		seen := map[*Comdat]bool{}
		for _, g := range c.from.globals {
			if g.Comdat == nil || seen[g.Comdat] {
				continue
			}
			seen[g.Comdat] = true
			claim, merged := comdatClaim{g.Comdat, c.from}, l.result.Comdat(g.Comdat.name)
			if best, isTaken := kept[claim.name]; isTaken {
				kept[claim.name] = l.chooseComdat(merged, best, claim)
			} else {
				kept[claim.name], merged.Selection = claim, claim.Selection
			}
		}
	}
}

func (l *linker) chooseComdat(merged *Comdat, best, other comdatClaim) comdatClaim {
	clash := func(what string) {
		l.problemf("the comdat '%s' %s: in '%s' and in '%s'",
			best.name, what, best.module.SourceName, other.module.SourceName)
	}
	isAnyOrLargest := func(s Selection) bool { return s == SelectAny || s == SelectLargest }
	if isAnyOrLargest(merged.Selection) && isAnyOrLargest(other.Selection) {
		merged.Selection = max(merged.Selection, other.Selection)
	} else if merged.Selection != other.Selection {
		clash("has two kinds of selection")
		return best
	}
	switch x, y := best.leader(), other.leader(); {
	case merged.Selection == SelectAll:
		return best
	case merged.Selection == SelectAny:
	case x == nil || y == nil:
		clash("has no variable of its name to compare")
	case merged.Selection == SelectLargest && y.ValueType().Size() > x.ValueType().Size():
		best, other = other, best
	case merged.Selection == SelectSameSize && y.ValueType().Size() != x.ValueType().Size():
		clash("has two sizes")
	case merged.Selection == SelectExactMatch:
		l.pending = append(l.pending, func() {
			if l.copierOf[x.module].value(x.Init) != l.copierOf[y.module].value(y.Init) {
				clash("has two contents")
			}
		})
	}
	l.droppedComdats[other.Comdat] = true
	return best
}
