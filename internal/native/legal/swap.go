package legal

import (
	"slices"
	"strings"

	"minicc/ir"
)

// isByteSwap reports whether a call is of an asm that is only x86's bswap of one register. Headers spell byte order
// so, and every file that includes one would go to LLVM for it.
func (l *Legaliser) isByteSwap(in ir.Instruction) bool {
	values := in.Values()
	if !l.isX86 || in.Opcode() != ir.Call || values[0].Class() != ir.ConstantClass || len(values) != 2 {
		return false
	}
	asm, isAsm := l.module.ValueRef(values[0]).InlineAsm()
	words := strings.Fields(asm.Text)
	if !isAsm || len(words) != 2 || !tiesOneRegister(asm.Constraints) || in.Result().Value.Type != values[1].Type {
		return false
	}
	var sizedName, sizedRegister string
	switch values[1].Type {
	case ir.I32:
		sizedName, sizedRegister = "bswapl", "${0:k}"
	case ir.I64:
		sizedName, sizedRegister = "bswapq", "${0:q}"
	default:
		return false
	}
	isSwap := words[0] == "bswap" || words[0] == sizedName
	return isSwap && slices.Contains([]string{"$0", "${0}", sizedRegister}, words[1])
}

// tiesOneRegister reports whether an asm changes its one operand in a general register, and nothing else but flags.
func tiesOneRegister(constraints string) bool {
	clobbers, found := strings.CutPrefix(constraints, "=r,0")
	for _, flags := range []string{",~{cc}", ",~{dirflag}", ",~{fpsr}", ",~{flags}"} {
		clobbers = strings.ReplaceAll(clobbers, flags, "")
	}
	return found && clobbers == ""
}
