package target

// On RISC-V, -march spells out the instruction set: rv64gc_zba is RV64G with the extensions C and Zba. It may begin
// with a profile instead, and each name may have a version, as in zba1p0. The calling convention needs all of
// IMAFD, so only what lies beyond those can be chosen.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"minicc/internal/words"
)

// A riscvISA is how the chosen instruction set differs from the default, RV64IMAFDC.
type riscvISA struct {
	uncompressed bool
	fences       bool     // Zifencei, which LLVM assembles whether or not it is named
	extensions   []string // the others, in the table's order
}

// parse replaces the choice, if text is the name of one that minicc has.
func (isa *riscvISA) parse(text string) bool {
	parts := strings.Split(text, "_")
	names := strings.Fields(riscvProfile(parts[0]))
	switch {
	case slices.Contains(parts, ""):
		return false
	case len(names) > 0:
		parts = parts[1:]
	case strings.HasPrefix(text, "rv64g"):
		names = []string{"i", "m", "a", "f", "d", "zifencei"}
		parts[0] = parts[0][len("rv64g"):]
	case strings.HasPrefix(text, "rv64i"):
		parts[0] = parts[0][len("rv64"):]
	default:
		return false
	}
	for _, rest := range parts {
		for rest != "" {
			var name string
			name, rest = cutExtension(rest)
			if name == "" {
				return false
			}
			names = append(names, name)
		}
	}
	return isa.settle(names)
}

// cutExtension reads one name and any version from a text without underscores. If it knows neither, the name is "".
func cutExtension(text string) (name, rest string) {
	const digits = "0123456789"
	var version string
	if strings.Contains("zsx", text[:1]) { // a long name runs to the end, and none ends in a digit
		name = strings.TrimRight(text, digits)
		if major, hasMinor := strings.CutSuffix(name, "p"); hasMinor && major != strings.TrimRight(major, digits) {
			name = strings.TrimRight(major, digits)
		}
		version = text[len(name):]
	} else {
		name = text[:1]
		rest = strings.TrimLeft(text[1:], digits+"p")
		version = text[1 : len(text)-len(rest)]
	}
	group := riscvGroupOf(name)
	if group == nil {
		return "", ""
	}
	if known := cmp.Or(group.version, "1p0"); version != "" && version != known && version+"p0" != known {
		return "", ""
	}
	return name, rest
}

// settle replaces the choice with some known extensions and all that they imply, if they make a usable set.
func (isa *riscvISA) settle(names []string) bool {
	for _, name := range names {
		names = append(names, strings.Fields(riscvGroupOf(name).implies)...)
	}
	has := func(name string) bool { return slices.Contains(names, name) }
	hasKind := func(prefix string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, prefix) })
	}
	if !has("m") || !has("a") || !has("d") || hasKind("zvl") && !has("v") && !hasKind("zve") {
		return false
	}
	*isa = riscvISA{uncompressed: !has("c") && !has("zcd"), fences: has("zifencei")}
	unlisted := "i m a f d c b zicsr zifencei zmmul zaamo zalrsc" // not every back end has a name for these
	if !isa.uncompressed {
		unlisted += " zca zcd"
	}
	for i := range riscvGroups {
		for name := range strings.FieldsSeq(riscvGroups[i].names) {
			if has(name) && !words.Has(unlisted, name) {
				isa.extensions = append(isa.extensions, name)
			}
		}
	}
	return true
}

// add applies a list such as +zba,+zbb, and reports whether all of it is known.
func (isa *riscvISA) add(list string) bool {
	names := slices.Concat([]string{"m", "a", "d"}, isa.extensions)
	if !isa.uncompressed {
		names = append(names, "c")
	}
	for item := range strings.SplitSeq(list, ",") {
		text, isAdded := strings.CutPrefix(item, "+")
		if !isAdded || text == "" {
			return false
		}
		name, rest := cutExtension(text)
		if name == "" || rest != "" {
			return false
		}
		names = append(names, name)
	}
	return isa.settle(names)
}

func (isa *riscvISA) has(name string) bool { return slices.Contains(isa.extensions, name) }

func (isa *riscvISA) define(define func(name, value string)) {
	const version1, version2 = "1000000", "2000000"
	if !isa.uncompressed {
		define("__riscv_compressed", "1")
		define("__riscv_c", version2)
		define("__riscv_zca", version1)
		define("__riscv_zcd", version1)
	}
	if isa.fences {
		define("__riscv_zifencei", version2)
	}
	for _, name := range isa.extensions {
		switch group := riscvGroupOf(name); {
		case group.lacksMacro:
		case group.version == "2p0":
			define("__riscv_"+name, version2)
		default:
			define("__riscv_"+name, version1)
		}
	}
	if isa.has("zba") && isa.has("zbb") && isa.has("zbs") {
		define("__riscv_b", version1) // the name of those three together
	}
}

// features returns what LLVM is told of the choice, beyond the default.
func (isa *riscvISA) features() (list []string) {
	if isa.uncompressed {
		list = append(list, "-c")
	}
	for _, name := range isa.extensions {
		list = append(list, "+"+name)
	}
	return list
}

// flag spells the choice so that every version of clang which has the extensions reads it.
func (isa *riscvISA) flag() string {
	flag := "-march=rv64imafd"
	if !isa.uncompressed {
		flag += "c"
	}
	for _, name := range isa.extensions {
		if len(name) > 1 {
			flag += "_"
		}
		flag += name
	}
	return flag
}

// adoptISA tells LLVM of the choice.
func (t *Target) adoptISA() {
	features := t.isa.features()
	if features == nil {
		return
	}
	if t.isa.uncompressed {
		t.withdraw("+c")
	}
	for _, feature := range features {
		t.Instruct(feature)
	}
	t.RoundsEachHalf = t.isa.has("zfh")
	t.ProcessorFlags = append(t.ProcessorFlags, t.isa.flag())
}

// checkISA refuses the extensions that the back end has not heard of.
func (t *Target) checkISA(isa *riscvISA) error {
	for _, name := range isa.extensions {
		if since := riscvGroupOf(name).since; !t.HasBackEnd(since) {
			return fmt.Errorf(unknownToBackEnd, "extension", name, since, t.backEndVersion)
		}
	}
	return nil
}

// parseRISCVAttribute is ParseAttribute. Semicolons divide the items, and arch= has a whole set or adds to the unit's.
func (t *Target) parseRISCVAttribute(text string) (*Processor, error) {
	isa := t.isa
	for item := range strings.SplitSeq(text, ";") {
		item = strings.TrimSpace(item)
		switch kind, value, _ := strings.Cut(item, "="); {
		case item == "default", kind == "tune":
		case kind == "arch" && (isa.add(value) || isa.parse(value)):
		default:
			return nil, fmt.Errorf("unsupported '%s' in the 'target' attribute", item)
		}
	}
	own := t.isa.features()
	if slices.Equal(isa.features(), own) {
		return &t.Processor, nil
	}
	isChosen := func(feature string) bool { return feature == "+c" || slices.Contains(own, feature) }
	features := slices.DeleteFunc(slices.Clone(t.told), isChosen)
	if !isa.uncompressed {
		features = append(features, "+c")
	}
	features = append(features, isa.features()...)
	return &Processor{CPU: t.CPU, Features: strings.Join(features, ",")}, t.checkISA(&isa)
}

// MissingExtension returns one of RISC-V's that a processor lacks and another has, or "". They have no bits in a set.
func (t *Target) MissingExtension(p, other *Processor) string {
	if t.Arch != RISCV64 || p == other {
		return ""
	}
	own := strings.Split(p.Features, ",")
	for feature := range strings.SplitSeq(other.Features, ",") {
		if name, isOn := strings.CutPrefix(feature, "+"); isOn && !slices.Contains(own, feature) {
			return name
		}
	}
	return ""
}
