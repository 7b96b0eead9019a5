package target

import (
	"cmp"
	"slices"
	"strings"
)

// UnknownFlag is the error for a -m flag that a platform lacks.
type UnknownFlag struct {
	Flag, Platform string
	Alike          []string // the platform's flags of the same kind; none has its -m, and nor has Flag
}

func (e *UnknownFlag) Error() string {
	message := "unsupported option '-m" + e.Flag + "' for " + e.Platform
	if e.Flag == "16" || e.Flag == "32" || e.Flag == "x32" {
		return message + ": minicc makes only code with 64-bit pointers"
	}
	return message
}

func (t *Target) unknownFlag(flag string) error {
	e := &UnknownFlag{Flag: flag, Platform: t.Name, Alike: strings.Fields(t.defaultFlags + " " + t.forwardedFlags)}
	switch kind, _, _ := strings.Cut(flag, "="); {
	case kind == "arch", kind == "cpu", kind == "tune":
		e.Alike = append(e.Alike, kind+"=native")
		for _, m := range t.models {
			// With other digits it is another processor, which minicc lacks, and not a slip.
			if (kind == "arch" || !m.isVersion) && digitsOf(m.name) == digitsOf(flag) {
				e.Alike = append(e.Alike, kind+"="+m.name)
			}
		}
	case t.hasFeatureFlags:
		for _, f := range t.features {
			if name := cmp.Or(f.flag, f.name); f.bit&t.unnamed == 0 {
				e.Alike = append(e.Alike, name, "no-"+name)
			}
		}
	}
	// Of two that are as near, the longer is likelier: sse42 is sse4.2, and not sse2.
	slices.SortStableFunc(e.Alike, func(a, b string) int { return len(b) - len(a) })
	return e
}

func digitsOf(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text)
}
