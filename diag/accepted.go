package diag

import (
	"iter"
	"strings"

	"minicc/internal/words"
	"minicc/source"
)

// otherNames may follow -W as those in clangNames may. One that ends in = or - takes a value.
const otherNames = ` everything system-headers fatal-errors fatal-errors= frame-larger-than= larger-than= larger-than-
large-by-value-copy= undef-prefix= `

// isChecked reports whether name is that of a warning in the catalogue, or of a group that has one.
func isChecked(name string) bool {
	for w := range catalogue {
		if catalogue[w].name == name || words.Has(catalogue[w].groups, name) {
			return true
		}
	}
	return false
}

// IsKnown reports whether name may follow -W. One that the catalogue lacks changes nothing.
func IsKnown(name string) bool {
	if isChecked(name) {
		return true
	}
	stem := strings.TrimRight(name, "0123456789")
	if i := strings.IndexByte(name, '='); i >= 0 {
		stem = name[:i+1]
	}
	takesValue := strings.HasSuffix(stem, "=") || strings.HasSuffix(stem, "-")
	return words.Has(otherNames, name) || takesValue && words.Has(otherNames, stem) || words.Has(clangNames, name)
}

// knownNames yields the warnings that are checked before the rest.
func knownNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		for w := range catalogue {
			if !yield(catalogue[w].name) {
				return
			}
		}
		strings.FieldsSeq(clangNames + otherNames + "error")(yield)
	}
}

// WarnOfUnknownName adds to a message the option that may be meant.
// The search takes time, so it is made only among the first few warnings.
func (r *Reporter) WarnOfUnknownName(pos source.Pos, message, option string) {
	if r.Enabled(UnknownWarningOption, pos) && r.warnings < DefaultErrorLimit {
		message += suggestWarning(option)
	}
	r.Warnf(UnknownWarningOption, pos, "%s", message)
}

// suggestWarning returns the end of a message about an unknown option that follows -W: a question, or "".
func suggestWarning(option string) string {
	name := strings.TrimPrefix(strings.TrimPrefix(option, "no-"), "error=")
	nearest := ClosestWithin(name, max(len(name)/4, 1), knownNames())
	if nearest == "" {
		return ""
	}
	return DidYouMean("-W" + strings.TrimSuffix(option, name) + nearest)
}
