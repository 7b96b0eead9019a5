package sema

// This file speaks of the use of what is deprecated or unavailable.

import (
	"minicc/ast"
	"minicc/diag"
	"minicc/source"
	"minicc/types"
)

// checkAvailable looks at the use of something that is deprecated or unavailable.
func (c *Checker) checkAvailable(name string, notice *types.Notice, declared, pos source.Pos) {
	reason := ""
	if notice.Reason != "" {
		reason = ": " + notice.Reason
	}
	switch {
	case notice.Unavailable:
		c.Diag.Errorf(pos, "'%s' is unavailable%s", name, reason)
	case c.function != nil && c.function.object.Is(ast.Deprecated):
		return
	default:
		c.Diag.Warnf(diag.DeprecatedDeclarations, pos, "'%s' is deprecated%s", name, reason)
	}
	c.Diag.Notef(declared, "'%s' has been marked so here", name)
}

// noticeOf returns what some attributes say against using a declaration, or nil.
func noticeOf(lists ...[]Attribute) *types.Notice {
	for _, list := range lists {
		for _, a := range list {
			if a.kind == deprecatedAttribute {
				return &types.Notice{Reason: a.text, Unavailable: a.name == "unavailable"}
			}
		}
	}
	return nil
}

func setNotice(o *ast.Object, notice *types.Notice) {
	if notice != nil {
		o.Flags, details(o).Notice = o.Flags|ast.Deprecated, notice
	}
}
