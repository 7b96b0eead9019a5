package abi

import (
	"fmt"
	"testing"

	"minicc/test/internal/tools"
)

// No document gives all the rules of ms_struct, so clang is the referee.
func TestMicrosoftLayout(t *testing.T) {
	minicc := tools.Minicc(t)
	forEachPlatform(t, func(t *testing.T, p *platform) {
		for number := 0; number*recordsInBatch < p.amount(*recordCount, 1000); number++ {
			t.Run(fmt.Sprint("batch", number), func(t *testing.T) {
				t.Parallel()
				g := newGenerator(p, number, usesHalf)
				g.addRecords(recordsInBatch)
				text := "#pragma ms_struct on\n" + layoutProgram(g.records)
				source := tools.WriteFile(t, t.ArtifactDir(), "layout.c", text)
				got := p.linkAndRun(t, nil, p.clang22().compile(t, p.emitIR(t, minicc, source)))
				want := p.linkAndRun(t, nil, p.clang22().compile(t, source))
				for i, record := range g.records {
					if got[i] != want[i] {
						t.Errorf("seed %d:\n%sgot  %s\nwant %s", *seed, definitions(record), got[i], want[i])
					}
				}
			})
		}
	})
}
