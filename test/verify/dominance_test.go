package verify

import (
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"

	"minicc/ir"
)

// flow builds a function with these successors for each block, which computes a value in one and uses it in another.
func flow(successors [][]int, definer, user int) *ir.Module {
	return build(func(b *ir.Builder, n ir.Value) {
		for range successors[1:] {
			b.Enter(b.NewBlock(ir.Name{}))
		}
		b.Enter(ir.Block(definer))
		value := b.Freeze(n)
		b.Enter(ir.Block(user))
		b.Freeze(value)
		for from, list := range successors {
			var targets []ir.Block
			for _, to := range list {
				targets = append(targets, ir.Block(to))
			}
			b.Enter(ir.Block(from))
			b.IndirectBranch(ir.Zero(ir.Ptr), targets)
		}
	})
}

func reachesWithout(successors [][]int, wanted, avoided int) bool {
	reached := []int{0}
	for i := 0; i < len(reached); i++ {
		for _, next := range successors[reached[i]] {
			if reached[i] != avoided && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return wanted != avoided && slices.Contains(reached, wanted)
}

func TestDominanceFollowsItsDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		successors := make([][]int, 2+random.IntN(12))
		for from := range successors {
			for range 1 + random.IntN(3) {
				successors[from] = append(successors[from], 1+random.IntN(len(successors)-1))
			}
		}
		for definer := range successors {
			for user := range successors {
				err := flow(successors, definer, user).Verify()
				if (err != nil) != reachesWithout(successors, user, definer) {
					t.Fatalf("%v, from %d to %d: %v", successors, definer, user, err)
				}
			}
		}
	}
}

// Each block goes on, back to the second, and out to the last. Simpler methods take quadratic time on that.
func TestManyBlocksNeedLittleStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const last = 100_000
	successors := make([][]int, last+1)
	for from := range last {
		successors[from] = []int{from + 1, 1, last}
	}
	if err := flow(successors, 1, last-1).Verify(); err != nil {
		t.Error(err)
	}
	expectFault(t, flow(successors, 1, last), "not defined on every path")
}
