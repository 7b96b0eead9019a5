package ir

import (
	"fmt"
	"slices"
	"strings"
)

// chooseLayout takes the first of the modules' data layouts under which no module's memory is arranged otherwise.
// A module that states none goes by any.
func (l *linker) chooseLayout() {
	var tried, reasons []string
	for _, c := range l.copiers {
		layout := c.from.DataLayout
		if layout == "" || slices.Contains(tried, layout) {
			continue
		}
		tried = append(tried, layout)
		reason := l.objectionTo(c.from)
		if reason == "" {
			l.result.DataLayout = layout
			return
		}
		reasons = append(reasons, reason)
	}
	if len(reasons) > 0 {
		l.problemf("no data layout suits all the files: %s", strings.Join(reasons, "; "))
	}
}

// objectionTo says what a module's data layout would change in another, or returns "".
func (l *linker) objectionTo(owner *Module) string {
	for _, c := range l.copiers {
		m := c.from
		if m.DataLayout == "" || m.DataLayout == owner.DataLayout {
			continue
		}
		if t, found := m.typeChangedBy(owner.DataLayout); found {
			return fmt.Sprintf("that of '%s' changes the size or offsets of %.200s in '%s'",
				owner.SourceName, m.typeText(t), m.SourceName)
		}
	}
	return ""
}

// typeChangedBy returns a type that m uses, and that has another size or other offsets under a data layout.
func (m *Module) typeChangedBy(layout string) (Type, bool) {
	c := newCopier(m, &Module{DataLayout: layout})
	c.cloneStructs()
	for _, t := range m.usedTypes() {
		own, other := m.TypeRef(t).layout(), c.to.TypeRef(c.typ(t)).layout()
		if own.size != other.size || own.bits != other.bits || !slices.Equal(own.offsets, other.offsets) {
			return t, true
		}
	}
	return Void, false
}

// usedTypes returns the types of all that the globals hold, and their parts.
func (m *Module) usedTypes() (types []Type) {
	seen := map[Type]bool{}
	note := func(t Type) {
		if !seen[t] {
			seen[t] = true
			types = append(types, t)
		}
	}
	m.survey(surveyor{
		global: func(g *Global) { note(g.Type) },
		operation: func(op Operation) {
			note(op.Type)
			note(op.ElementType)
		},
		value:     func(v Value) { note(v.Type) },
		attribute: func(a Attribute) { note(a.Type) },
	})
	for i := 0; i < len(types); i++ {
		for _, part := range m.TypeRef(types[i]).Types() {
			note(part)
		}
	}
	return types
}
