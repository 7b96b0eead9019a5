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
