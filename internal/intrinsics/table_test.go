package intrinsics

import (
	"slices"
	"testing"

	"minicc/target"
)

func TestEveryIntrinsicIsFoundByItsName(t *testing.T) {
	for _, arch := range []target.Arch{target.X86_64, target.AArch64} {
		stemOf := NewTable(arch).arch.stem
		tables := map[string]*Table{} // by stem, so that in each no other family has been asked
		for _, want := range All(arch) {
			stem := stemOf(want.Name)
			if tables[stem] == nil {
				tables[stem] = NewTable(arch)
				tables[stem].Enabled = ^Set(0)
			}
			got := tables[stem].Find(want.Name)
			if got == nil || got.Result != want.Result || got.Needs != want.Needs ||
				!slices.Equal(got.Params, want.Params) {
				t.Errorf("%s is found as %+v, and listed as %+v", want.Name, got, want)
			}
		}
	}
}

func TestTheLibrarysNamesLeaveTheTableUnread(t *testing.T) {
	table := NewTable(target.X86_64)
	others := []string{"__need_size_t", "_STDLIB_H", "__USE_GNU", "__bswap_32", "__errno_location", "malloc"}
	for _, name := range others {
		if table.Find(name) != nil || table.families != nil {
			t.Fatalf("%s has opened the table", name)
		}
	}
}

func BenchmarkFirstName(b *testing.B) {
	for b.Loop() {
		NewTable(target.X86_64).Find("_mm256_add_epi8")
	}
}
