package target

import (
	"cmp"
	"strings"
)

// VectorSizeWith returns the size of the widest vector that a function passes in a register,
// given what ParseAttribute returned for it.
func (t *Target) VectorSizeWith(cpu, features string) int64 {
	if t.Arch != X86_64 {
		return 16
	}
	return X86VectorSize(cmp.Or(cpu, t.CPU), strings.Split(features, ","))
}

// RequiredButOff returns a feature that passing floating values needs, and that a list has turned off; or "".
func (t *Target) RequiredButOff(features string) string {
	features += ","
	for name := range strings.FieldsSeq(t.requiredFeatures) {
		if strings.LastIndex(features, "-"+name+",") > strings.LastIndex(features, "+"+name+",") {
			return name
		}
	}
	return ""
}
