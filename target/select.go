package target

// A platform starts as its baseline processor. The -m flags choose another, or
// add and remove features, and the target attribute does the same again for one function.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"minicc/internal/words"
)

// Select applies the -m flags of a command line, each without its -m. Only
// arch=native needs cpuinfo, the text of Linux's /proc/cpuinfo. A back end's
// version of 0 means that it is unknown.
func (t *Target) Select(flags []string, cpuinfo string, backEndVersion int) error {
	t.backEndVersion = backEndVersion
	if backEndVersion == 14 {
		t.withdraw(t.wrongInLLVM14)
	}
	var chosen selection
	for _, flag := range flags {
		if err := t.choose(&chosen, flag, t.IsNative && cpuinfo != ""); err != nil {
			return err
		}
	}
	t.spellForClang(&chosen)
	t.adoptConventions()
	if err := cmp.Or(t.adoptHardening(), t.checkISA(&t.isa)); err != nil {
		return err
	}
	if chosen.tune != "" && chosen.tune != "native" {
		t.TuneCPU = chosen.tune
	}
	if chosen.arch.name == "" && chosen.cpu.name == "" && chosen.changes == nil {
		return t.checkBackEnd(nil, t.TuneCPU)
	}
	t.adopt(&chosen, cpuinfo)
	return t.checkBackEnd(t.changes, t.CPU, t.TuneCPU, chosen.arch.name)
}

// A selection is what the -m flags have chosen. Of each kind of choice, the last stands.
type selection struct {
	arch, cpu choice
	tune      string
	changes   []change // from a flag for each
	own       string   // the last flag that only this platform has
}

// A choice is the value of -march or -mcpu.
type choice struct {
	name       string
	extensions string // as they are written after the name
	changes    []change
}

// choose notes one flag. A processor's name is taken from -march and -mcpu alike.
func (t *Target) choose(chosen *selection, flag string, allowsNative bool) error {
	plain, _, _ := strings.Cut(flag, "+")
	kind, value, _ := strings.Cut(plain, "=")
	named := t.model(value)
	spelled := strings.ReplaceAll(flag[len(plain):], "rdma", "rdm") // old back ends lack gcc's name
	extensions, areKnown := t.parseExtensions(flag[len(plain):], named.has)
	isCPU := named.name != "" && !named.isVersion
	switch {
	case (kind == "arch" || kind == "cpu") && areKnown && (isCPU || value == "native" && allowsNative):
		chosen.cpu = choice{value, spelled, extensions}
	case kind == "arch" && areKnown && named.isVersion:
		chosen.arch = choice{value, spelled, extensions}
	case kind == "tune" && plain == flag && (isCPU || value == "generic" || value == "native"):
		chosen.tune = value
	case flag == "omit-leaf-frame-pointer":
		t.LeafFrames = LeafFramesOmitted
	case flag == "no-omit-leaf-frame-pointer":
		t.LeafFrames = LeafFramesKept
	case flag == "general-regs-only" && t.required != 0:
		for i := range t.features {
			if f := &t.features[i]; f.bit&t.required != 0 || t.Arch == X86_64 && f.bit == MMX {
				chosen.changes = append(chosen.changes, change{f, true})
			}
		}
		t.ProcessorFlags = append(t.ProcessorFlags, "-m"+flag)
	case t.chooseConvention(flag), words.Has(t.defaultFlags, flag):
	case t.ownFlag != nil && t.ownFlag(t, flag):
		chosen.own = flag
	case words.Has(t.forwardedFlags, flag):
		t.BackEndFlags = append(t.BackEndFlags, "-m"+flag)
	case t.hasFeatureFlags && t.parseChange(flag, t.Enabled) != nil:
		chosen.changes = append(chosen.changes, t.parseChange(flag, t.Enabled)...)
		t.ProcessorFlags = append(t.ProcessorFlags, "-m"+flag)
	default:
		return t.unknownFlag(flag)
	}
	return nil
}

// adopt makes a selection the platform's own.
func (t *Target) adopt(chosen *selection, cpuinfo string) {
	cpu := t.CPU
	switch chosen.cpu.name {
	case "":
	case "native":
		t.changes = t.hostFeatures(cpuinfo) // first, so that a -mno- flag wins
		t.Family = ""
	default:
		cpu = chosen.cpu.name
		t.Family = t.model(cpu).family
		if chosen.tune == "" || chosen.tune == "native" {
			t.TuneCPU = cpu
		}
	}
	t.base = t.model(cmp.Or(chosen.arch.name, cpu)).has
	t.changes = slices.Concat(t.changes, chosen.arch.changes, chosen.cpu.changes, chosen.changes)
	t.setProcessor(cpu, t.base, t.changes)
	t.VectorRegisterSize = t.VectorSize(t.Enabled)
	if t.Arch == X86_64 && t.Enabled.Has(CX16) {
		t.MaxAtomicInline = 16
	}
	if t.Standard == AppleX86 {
		t.MaxVectorAlign = t.VectorRegisterSize
	}
}

func (t *Target) spellForClang(chosen *selection) {
	if chosen.arch.name != "" {
		t.ProcessorFlags = append(t.ProcessorFlags, "-march="+chosen.arch.name+chosen.arch.extensions)
	}
	switch {
	case chosen.cpu.name == "":
	case t.hasFeatureFlags:
		t.ProcessorFlags = append(t.ProcessorFlags, "-march="+chosen.cpu.name)
	default:
		t.ProcessorFlags = append(t.ProcessorFlags, "-mcpu="+chosen.cpu.name+chosen.cpu.extensions)
	}
	if chosen.own != "" {
		t.ProcessorFlags = append(t.ProcessorFlags, "-m"+chosen.own)
	}
}

// HasBackEnd reports whether the back end that Select was told of is a version of LLVM or later, or is unknown.
func (t *Target) HasBackEnd(version int) bool {
	return t.backEndVersion == 0 || t.backEndVersion >= version
}

const unknownToBackEnd = "the %s %s needs clang %d or later as the back end, and this one is clang %d"

// checkBackEnd refuses the features and processors that the back end has not heard of.
func (t *Target) checkBackEnd(changes []change, models ...string) error {
	if t.backEndVersion == 0 {
		return nil
	}
	for _, name := range models {
		if m := t.model(name); t.backEndVersion < m.since {
			return fmt.Errorf(unknownToBackEnd, "processor", name, m.since, t.backEndVersion)
		}
	}
	for _, c := range changes {
		if t.backEndVersion < c.since {
			return fmt.Errorf(unknownToBackEnd, "feature", c.spelling(), c.since, t.backEndVersion)
		}
	}
	return nil
}

// hostFeatures reads the first processor of /proc/cpuinfo. Linux lists only what it has enabled.
func (t *Target) hostFeatures(cpuinfo string) (changes []change) {
	_, line, _ := strings.Cut(cpuinfo, "\n"+t.hostFeaturesKey)
	line, _, _ = strings.Cut(line, "\n")
	for name := range strings.FieldsSeq(line) {
		for i := range t.features {
			f := &t.features[i]
			isNamed := f.host == name || f.host == "" && f.name == strings.ReplaceAll(name, "_", "")
			if isNamed && f.bit != 0 {
				changes = append(changes, change{feature: f})
			}
		}
	}
	return changes
}

// parseExtensions reads +feature+nofeature, which is how a platform without a flag for each feature spells them.
func (t *Target) parseExtensions(text string, base FeatureSet) (changes []change, areKnown bool) {
	if text == "" {
		return nil, true
	}
	for name := range strings.SplitSeq(text[1:], "+") {
		if rest, off := strings.CutPrefix(name, "no"); off {
			name = "no-" + rest
		}
		more := t.parseChange(name, base)
		if t.hasFeatureFlags || more == nil {
			return nil, false
		}
		changes = append(changes, more...)
	}
	return changes, true
}

// parseChange reads name or no-name, and returns nil if the name is unknown.
// What a name for several features means may depend on the processor that it is added to.
func (t *Target) parseChange(text string, base FeatureSet) (changes []change) {
	name, off := strings.CutPrefix(text, "no-")
	names := []string{name}
	switch {
	case name == "sse4" && off:
		names = []string{"sse4.1"}
	case name == "sse4":
		names = []string{"sse4.2"}
	case name == "80387", name == "fp-ret-in-387" && off:
		names = []string{"x87"}
	case name == "rdma":
		names = []string{"rdm"}
	case name == "crypto" && (off || t.withNeeds(base).Has(Armv8_4)):
		names = []string{"aes", "sha2", "sha3", "sm4"}
	case name == "crypto":
		names = []string{"aes", "sha2"}
	}
	for _, name := range names {
		f := t.feature(name)
		if f == nil || f.bit&t.unnamed != 0 {
			return nil
		}
		changes = append(changes, change{f, off})
	}
	return changes
}

// ParseAttribute decodes the argument of the target attribute, which builds on the command line.
func (t *Target) ParseAttribute(text string) (*Processor, error) {
	if t.Arch == RISCV64 {
		return t.parseRISCVAttribute(text)
	}
	cpu, base := t.CPU, cmp.Or(t.base, t.Enabled)
	changes := slices.Clone(t.changes)
	var version string
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		plain, _, _ := strings.Cut(item, "+")
		kind, name, _ := strings.Cut(plain, "=")
		named := t.model(name)
		extensions, areKnown := t.parseExtensions(item[len(plain):], base|named.has)
		switch {
		case !areKnown:
			return nil, fmt.Errorf("unsupported '%s' in the 'target' attribute", item)
		case item == "default", kind == "tune", kind == "fpmath":
		case plain == "" && extensions != nil:
		case kind == "arch" && named.isVersion:
			version = name
			base |= named.has
		case (kind == "arch" || kind == "cpu") && named.name != "" && !named.isVersion:
			cpu = name
			if t.hasFeatureFlags {
				base = 0 // only the flags for single features outlive a change of processor
			}
			base |= named.has
		case t.parseChange(plain, base) != nil:
			changes = append(changes, t.parseChange(plain, base)...)
		default:
			return nil, fmt.Errorf("unsupported '%s' in the 'target' attribute", item)
		}
		changes = append(changes, extensions...)
	}
	p := t.processor(cpu, base, changes)
	return &p, t.checkBackEnd(changes, cpu, version)
}

// Instruct adds to what LLVM is told of every function, whatever its processor, as with "+retpoline".
func (t *Target) Instruct(feature string) {
	t.fixedFeatures = append(t.fixedFeatures, feature)
	t.tell(append(t.told, feature))
}

// withdraw has LLVM told nothing of a feature.
func (t *Target) withdraw(feature string) {
	isIt := func(other string) bool { return other == feature }
	t.fixedFeatures = slices.DeleteFunc(t.fixedFeatures, isIt)
	t.tell(slices.DeleteFunc(t.told, isIt))
}

// tell settles the features that LLVM is told of for the unit's processor.
func (t *Target) tell(features []string) {
	t.told = features
	t.Features = strings.Join(features, ",")
}
