package intrinsics

import (
	"regexp"
	"testing"

	"minicc/internal/intrinsics"
	"minicc/test/internal/tools"
)

func matches(pattern string) func(*intrinsics.Intrinsic) bool {
	names := regexp.MustCompile(pattern)
	return func(in *intrinsics.Intrinsic) bool { return names.MatchString(in.Name) }
}

func TestX86(t *testing.T) {
	p := platform{machine: tools.X86_64, headers: []string{"x86intrin.h"}, cannotRun: matches(`pause`)}
	p.run(t)
}
