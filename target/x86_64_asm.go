package target

import "strings"

func x86Assembler() Assembler {
	return Assembler{letter: x86Letter, Register: x86Register, Clobbers: "~{dirflag},~{fpsr},~{flags}"}
}

func x86Letter(text string) (Constraint, int) {
	if i := strings.IndexByte("abcdSDtu", text[0]); i >= 0 {
		name := [...]string{"ax", "bx", "cx", "dx", "si", "di", "st", "st(1)"}[i]
		return Constraint{Code: "{" + name + "}", Register: true}, 1
	}
	condition, isFlag := strings.CutPrefix(text, "@cc")
	switch {
	case strings.IndexByte("AqQRlfxyvkp", text[0]) >= 0:
		return Constraint{Code: text[:1], Register: true}, 1
	case strings.IndexByte("IJKLMNOeZCG", text[0]) >= 0:
		return Constraint{Code: text[:1], Immediate: true}, 1
	case len(text) > 1 && text[0] == 'Y' && strings.IndexByte("z2timk", text[1]) >= 0:
		return Constraint{Code: "^" + text[:2], Register: true}, 2
	case isFlag && hasWord("a ae b be c e z g ge l le o p s", strings.TrimPrefix(condition, "n")):
		return Constraint{Code: "{" + text + "}", Register: true, Flag: true}, len(text)
	}
	return Constraint{}, 0
}

func x86Register(name string) string {
	name = strings.TrimLeft(name, "%#")
	for _, base := range [...]string{"ax", "dx", "cx", "bx", "si", "di", "bp", "sp"} {
		isByte := base[1] == 'x' && (name == base[:1]+"l" || name == base[:1]+"h")
		if name == base || name == "e"+base || name == "r"+base || isByte {
			return name
		}
	}
	numbered := func(prefix, suffix string, low, high int) bool { return isNumbered(name, prefix, suffix, low, high) }
	known := numbered("r", "", 8, 15) || numbered("r", "d", 8, 15) || numbered("r", "w", 8, 15) || numbered("r", "b", 8, 15) ||
		numbered("xmm", "", 0, 31) || numbered("ymm", "", 0, 31) || numbered("zmm", "", 0, 31) ||
		numbered("mm", "", 0, 7) || numbered("k", "", 0, 7) || numbered("st(", ")", 1, 7) ||
		hasWord("st flags fpcr fpsr dirflag", name)
	if !known {
		return ""
	}
	return name
}
