// Package arm64 is the Machine for AArch64: Armv8-A, the small code model, and AAPCS64.
//
// Every function has a frame record, which x29 points to. Below it are the slots, and at the bottom the arguments of
// calls. The stack pointer stays where the prologue puts it, unless the function has an alloca that moves it.
package arm64

import (
	"debug/elf"
	"encoding/binary"

	"minicc/internal/native/code"
	"minicc/internal/native/core"
	"minicc/ir"
)

// Architecture describes AArch64 to the rest of the back end.
func Architecture() *core.Architecture {
	return &core.Architecture{
		Architecture: code.Architecture{
			Machine:    elf.EM_AARCH64,
			Absolute64: uint32(elf.R_AARCH64_ABS64),
			Absolute32: uint32(elf.R_AARCH64_ABS32),
			Relative32: uint32(elf.R_AARCH64_PREL32),
			Relative64: uint32(elf.R_AARCH64_PREL64),

			FunctionAlign: wordSize,
			Padding:       binary.LittleEndian.AppendUint32(nil, uint32(brk(trapCode))),

			// DWARF numbers the general registers as instructions do.
			FramePointer:     uint8(fp),
			ReturnAddress:    uint8(lr),
			InstructionAlign: wordSize,
			EntryFrame:       []code.FrameStep{{Op: code.DefineFrame, Register: uint8(sp)}},
		},
		NewMachine: func(c *core.Compiler) core.Machine { return &machine{c: c} },
		CanPlace:   canPlace,
	}
}

// wordSize is the size of an instruction.
const wordSize = 4

type address = core.Address

type machine struct {
	c *core.Compiler
	frame

	// afterLoad is the offset that follows the last load of a general register, which Extend may make a signed one.
	afterLoad uint32
}

func (m *machine) emit(w word) { m.c.Code = binary.LittleEndian.AppendUint32(m.c.Code, uint32(w)) }

func (m *machine) wordAt(offset uint32) word {
	return word(binary.LittleEndian.Uint32(m.c.Code[offset:]))
}

func (m *machine) replace(offset uint32, w word) {
	binary.LittleEndian.PutUint32(m.c.Code[offset:], uint32(w))
}

// relocated emits an instruction that the linker completes.
func (m *machine) relocated(w word, relocation elf.R_AARCH64, symbol *ir.Global, addend int64) {
	m.c.Relocate(uint32(relocation), symbol, addend)
	m.emit(w)
}

// widthFor returns the narrowest registers that hold some bits.
func widthFor(bits int) width {
	if bits <= 32 {
		return w32
	}
	return x64
}

func precisionOf(t ir.Type) precision {
	switch t {
	case ir.Half:
		return half
	case ir.Float:
		return single
	}
	return double
}
