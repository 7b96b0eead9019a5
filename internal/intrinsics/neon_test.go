package intrinsics

import (
	"slices"
	"testing"

	"minicc/target"
)

func TestEachNEONNameHasOneRowAndIsFoundAlone(t *testing.T) {
	table := NewTable(target.AArch64)
	table.Enabled |= NEON | HalfScalars
	listNEON(table)
	seen := map[string]bool{}
	for _, r := range table.rows {
		for e := range r.elements().all() {
			for _, f := range r.forms(e, every) {
				name := r.spell(f, e)
				if seen[name] {
					t.Errorf("%s has two rows", name)
				}
				seen[name] = true
				if in := table.Find(name); in == nil || !slices.Equal(in.Params, r.intrinsic(name, f).Params) {
					t.Errorf("%s is found as %v", name, in)
				}
			}
		}
	}
	for _, name := range []string{"v", "v_u8", "vadd", "vadd_u128", "vaddq_u8_x2", "vaddl_u64", "vaddq_n_u8"} {
		if table.Find(name) != nil {
			t.Errorf("%s is found", name)
		}
	}
}
