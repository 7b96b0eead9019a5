package target

// These are the -m flags that guard code against attack, and the registers that a system keeps for itself.

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"minicc/internal/words"
)

// Hardening is what those flags have chosen.
type Hardening struct {
	StackGuard         StackGuard
	ReturnThunk        bool // a function returns by jumping to __x86_return_thunk
	PrefixesThunkCalls bool // with cs, which leaves room to patch them

	barriers []string // LLVM's features against straight-line speculation
}

// StackGuard says, in LLVM's words, where the stack protector finds its value. The zero value is the usual place.
type StackGuard struct {
	Kind, Register string
	Offset         int
	HasOffset      bool
}

// chooseHardening notes one flag, and reports whether it is of this kind and the platform has it.
func (t *Target) chooseHardening(flag string) bool {
	name, value, _ := strings.Cut(flag, "=")
	switch isX86 := t.Arch == X86_64; {
	case t.Arch == RISCV64:
		return false
	case isX86 && flag == "indirect-branch-cs-prefix":
		t.PrefixesThunkCalls = true
	case isX86 && name == "function-return" && (value == "keep" || value == "thunk-extern"):
		t.ReturnThunk = value != "keep"
	case name == "harden-sls":
		return t.chooseBarriers(value)
	default:
		return t.Format != MachO && t.chooseStackGuard(name, value)
	}
	return true
}

func (t *Target) chooseBarriers(choice string) bool {
	switch isX86 := t.Arch == X86_64; {
	case choice == "none":
		t.barriers = nil
	case isX86 && choice == "all":
		t.barriers = []string{"ijmp", "ret"}
	case isX86 && choice == "return":
		t.barriers = []string{"ret"}
	case isX86 && choice == "indirect-jmp":
		t.barriers = []string{"ijmp"}
	case !isX86 && words.Has("all retbr,blr blr,retbr", choice):
		t.barriers = []string{"blr", "retbr"}
	case !isX86 && (choice == "retbr" || choice == "blr"):
		t.barriers = []string{choice}
	default:
		return false
	}
	return true
}

func (t *Target) chooseStackGuard(name, value string) bool {
	kinds, registers := "global tls", "fs gs"
	if t.Arch == AArch64 {
		kinds, registers = "global sysreg", "sp_el0"
	}
	switch guard := &t.StackGuard; name {
	case "stack-protector-guard":
		guard.Kind = value
		return value != "" && words.Has(kinds, value)
	case "stack-protector-guard-reg":
		guard.Register = value
		return value != "" && words.Has(registers, value)
	case "stack-protector-guard-offset":
		offset, err := strconv.ParseInt(value, 0, 32)
		guard.Offset = int(offset)
		guard.HasOffset = true
		return err == nil
	}
	return false
}

// adoptHardening changes the features to suit, and fails if the code would not get what was asked for.
func (t *Target) adoptHardening() error {
	for _, barrier := range t.barriers {
		t.Instruct("+harden-sls-" + barrier)
	}
	const tooOld = "'-m%s' needs clang %d or later as the back end, and this one is clang %d"
	switch guard := t.StackGuard; {
	case guard.Kind == "sysreg" && (guard.Register == "" || !guard.HasOffset):
		return errors.New("'-mstack-protector-guard=sysreg' needs -mstack-protector-guard-reg and " +
			"-mstack-protector-guard-offset")
	case t.barriers != nil && t.Arch == X86_64 && !t.HasBackEnd(15):
		return fmt.Errorf(tooOld, "harden-sls", 15, t.backEndVersion)
	case t.ReturnThunk && !t.HasBackEnd(15):
		return fmt.Errorf(tooOld, "function-return", 15, t.backEndVersion)
	case t.PrefixesThunkCalls && !t.HasBackEnd(16):
		return fmt.Errorf(tooOld, "indirect-branch-cs-prefix", 16, t.backEndVersion)
	}
	return nil
}

// Reserve keeps the code from using a register, such as x18.
func (t *Target) Reserve(register string) error {
	const reservable = "x1 x2 x3 x4 x5 x6 x7 x9 x10 x11 x12 x13 x14 x15 x18 x20 x21 x22 x23 x24 x25 x26 x27 x28"
	if t.Arch != AArch64 || !words.Has(reservable, register) {
		return fmt.Errorf("unsupported option '-ffixed-%s' for %s", register, t.Name)
	}
	t.Instruct("+reserve-" + register)
	t.ProcessorFlags = append(t.ProcessorFlags, "-ffixed-"+register)
	return nil
}
