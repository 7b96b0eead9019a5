// Package random runs random IR through the native back end and through LLVM, and compares what it computes.
// It has what C without optimising seldom gives: many live values, odd widths, and values that cross blocks.
package random

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"minicc/test/internal/tools"
)

var (
	seed    = flag.Uint64("seed", 1, "the seed of the first module")
	modules = flag.Uint64("modules", 2, "how many modules to try for each target")
)

func TestResultsAreLLVMs(t *testing.T) {
	minicc := tools.Minicc(t)
	for _, machine := range []tools.Machine{tools.X86_64, tools.AArch64} {
		for i := range *modules {
			t.Run(fmt.Sprint(machine, "/", *seed+i), func(t *testing.T) {
				t.Parallel()
				source := tools.WriteFile(t, t.TempDir(), "random.ll", newGenerator(machine, *seed+i).module())
				results := func(backEnd string) []string {
					tools.Run(t, minicc, machine.Flag(), "-fbackend="+backEnd, source, "-o", source+backEnd)
					return strings.Fields(tools.Run(t, machine.Command(source+backEnd)...))
				}
				got, want := results("native"), results("llvm")
				if len(got) != functions || len(want) != functions {
					t.Fatalf("%d results, and %d through LLVM, of %d", len(got), len(want), functions)
				}
				for f := range want {
					if got[f] != want[f] {
						t.Fatalf("f%d gives %s, and through LLVM %s", f, got[f], want[f])
					}
				}
			})
		}
	}
}
