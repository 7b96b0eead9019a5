package arm64

import "minicc/internal/native/core"

// x0 to x30 have their own numbers, and v0 to v31 follow core.FirstFloating.
const (
	x0  register = 0
	x1  register = 1
	x8  register = 8  // has the address for a result in memory
	x16 register = 16 // scratch, mostly for an address
	x17 register = 17 // scratch, mostly for a value
	fp  register = 29
	lr  register = 30 // scratch, since every function saves it; mostly for a distance that no instruction holds
	sp  register = 31

	v0  = core.FirstFloating
	v30 = v0 + 30 // scratch
	v31 = v0 + 31 // scratch

	// These are v0, as LLVM returns a short vector of i8 or i16 in it: with lanes made wider until they fill 8 bytes.
	spreadBytes  = core.FirstSpecial
	spreadHalves = core.FirstSpecial + 1

	zr = core.FirstSpecial + 31 // an instruction has the same bits for it as for sp
)

// argumentRegisters is how many of each class pass arguments.
const argumentRegisters = 8

func isFloating(r register) bool { return r.Class() == core.Floating }

// Registers leaves out v8 to v23, so that aarch64_vector_pcs has nothing to fear from the function's own code.
func (m *machine) Registers() *core.Registers {
	r := &core.Registers{Frame: fp, Stack: sp, Callee: x16, Exception: [2]register{x0, x1}, Arguments: recordSize}
	for n := range x16 {
		r.Free[core.General] = append(r.Free[core.General], n)
	}
	for n := v0; n < v30; n++ {
		if n < firstPreserved || n > lastPreserved {
			r.Free[core.Floating] = append(r.Free[core.Floating], n)
		}
	}
	return r
}
