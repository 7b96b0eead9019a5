package target

// A processor is a set of features, and a feature may build on others. Adding one
// adds all that it needs, and removing one removes all that need it. The tables
// are static data, and a command line without -m flags reads them only for macros.

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// FeatureSet is a set of one architecture's features. The bits of two architectures overlap.
type FeatureSet uint64

// Has reports whether s holds all of some.
func (s FeatureSet) Has(some FeatureSet) bool { return s&some == some }

// A feature is a row of an architecture's table, where it follows all that it needs.
type feature struct {
	name   string // as LLVM spells it
	bit    FeatureSet
	needs  FeatureSet
	brings FeatureSet // these come with it, unless they are turned off by name

	// Code takes a macro to promise intrinsics, so a feature whose intrinsics are missing has none.
	macros []string

	flag  string // as the command line spells it, if that differs
	host  string // as /proc/cpuinfo spells it, if that differs by more than underscores
	since int    // the first version of LLVM that knows it, if after 14
	with  string // LLVM's other features that are always on or off with it
}

// appendNames adds to a list what LLVM is told of a feature, each name after a sign.
func (f *feature) appendNames(list []string, sign string) []string {
	list = append(list, sign+f.name)
	for name := range strings.FieldsSeq(f.with) {
		list = append(list, sign+name)
	}
	return list
}

// notFromHost keeps a feature out of -march=native, which must work with back ends that are too old to name it.
const notFromHost = "-"

// A model is a value of -march or -mcpu.
type model struct {
	name      string
	has       FeatureSet
	family    string // what its macros call it
	since     int
	isVersion bool // of the architecture, and no processor
}

// A change turns a feature on or off.
type change struct {
	*feature
	off bool
}

// Processor is what code is compiled for: a whole unit, or one function with the target attribute.
type Processor struct {
	CPU      string
	Features string // as LLVM's target-features lists them
	Enabled  FeatureSet
}

// withNeeds adds to a set all that its members build on.
func (t *Target) withNeeds(set FeatureSet) FeatureSet {
	for i := len(t.features) - 1; i >= 0; i-- {
		if f := &t.features[i]; set&f.bit != 0 {
			set |= f.needs
		}
	}
	return set
}

// withDependents adds to a set all that build on its members.
func (t *Target) withDependents(set FeatureSet) FeatureSet {
	for i := range t.features {
		if f := &t.features[i]; set&f.needs != 0 {
			set |= f.bit
		}
	}
	return set
}

// apply returns what a series of changes makes of a set.
func (t *Target) apply(set FeatureSet, changes []change) FeatureSet {
	var refused FeatureSet
	set = t.withNeeds(set)
	for _, c := range changes {
		if c.off {
			set &^= t.withDependents(c.bit)
			refused |= c.bit
		} else {
			set |= t.withNeeds(c.bit | c.needs)
		}
	}
	for i := range t.features {
		if f := &t.features[i]; set&f.bit != 0 {
			set |= f.brings &^ refused
		}
	}
	return set
}

func (t *Target) processor(cpu string, base FeatureSet, changes []change) Processor {
	enabled := t.apply(base, changes)
	return Processor{cpu, strings.Join(t.listFeatures(base, enabled, changes), ","), enabled}
}

// setProcessor chooses the unit's own.
func (t *Target) setProcessor(cpu string, base FeatureSet, changes []change) {
	t.CPU = cpu
	t.Enabled = t.apply(base, changes)
	t.tell(t.listFeatures(base, t.Enabled, changes))
}

// listFeatures lists for LLVM all that is on, and all that it would wrongly take to be on.
func (t *Target) listFeatures(base, enabled FeatureSet, changes []change) []string {
	assumed := t.withNeeds(base)
	var on, off []string
	for i := range t.features {
		f := &t.features[i]
		isRefused := slices.Contains(changes, change{f, true})
		switch {
		case enabled&f.bit != 0:
			on = f.appendNames(on, "+")
		case f.bit != 0 && (isRefused || assumed&f.bit != 0):
			off = f.appendNames(off, "-")
		}
	}
	for _, c := range changes {
		switch {
		case c.bit != 0:
		case c.off:
			off = append(off, "-"+c.name)
		case enabled.Has(c.needs):
			on = append(on, "+"+c.name)
		}
	}
	if t.VectorSize(enabled) == 64 && t.backEndVersion >= 18 && t.backEndVersion <= 21 {
		on = append(on, "+evex512") // for those versions, AVX-512 does not imply its registers
	}
	return slices.Concat(t.fixedFeatures, on, off)
}

// model returns the row for a name, which is empty if there is none.
func (t *Target) model(name string) model {
	if i := slices.IndexFunc(t.models, func(m model) bool { return m.name == name }); i >= 0 {
		return t.models[i]
	}
	return model{}
}

// feature returns the row for a name, or nil.
func (t *Target) feature(name string) *feature {
	for i := range t.features {
		if f := &t.features[i]; name != "" && (f.name == name || f.flag == name) {
			return f
		}
	}
	return nil
}

// FeatureName returns the name of the most advanced feature of a set, as a user would ask for it.
func (t *Target) FeatureName(set FeatureSet) string {
	for _, f := range slices.Backward(t.features) {
		if set&f.bit != 0 {
			return f.spelling()
		}
	}
	return ""
}

// FeatureMacros yields the names that are defined as 1 to announce the enabled features.
func (t *Target) FeatureMacros() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range t.features {
			for _, name := range t.features[i].macros {
				if t.Enabled&t.features[i].bit != 0 && !yield(name) {
					return
				}
			}
		}
		if t.Arch == AArch64 && t.Enabled.Has(ArmAES|ArmSHA2) {
			yield("__ARM_FEATURE_CRYPTO")
		}
	}
}

// VectorSize returns the size of the widest vector that a function with some features passes in a register.
func (t *Target) VectorSize(enabled FeatureSet) int64 {
	switch {
	case t.Arch == X86_64 && enabled.Has(AVX512F):
		return 64
	case t.Arch == X86_64 && enabled.Has(AVX):
		return 32
	}
	return 16
}

// RequiredButOff returns a feature that passing floating values needs, and that a set lacks; or "".
func (t *Target) RequiredButOff(enabled FeatureSet) string {
	for _, f := range t.features {
		if f.bit&t.required&^enabled != 0 {
			return f.spelling()
		}
	}
	return ""
}

func (f *feature) spelling() string {
	if f.flag != "" {
		return f.flag
	}
	return f.name
}

// Choices returns the names that the -m flags take.
func (t *Target) Choices() (features, models []string) {
	for i := range t.features {
		if name := t.features[i].spelling(); t.parseChange(name, 0) != nil {
			features = append(features, name)
		}
	}
	if t.Arch == RISCV64 {
		features = riscvExtensions()
	}
	for _, m := range t.models {
		models = append(models, m.name)
	}
	return features, models
}

// WithFeatures returns the unit's processor with more features, or nil if it has them already.
func (t *Target) WithFeatures(more FeatureSet) *Processor {
	if t.Enabled.Has(more) {
		return nil
	}
	changes := slices.Clone(t.changes)
	for i := range t.features {
		if f := &t.features[i]; more&f.bit != 0 {
			changes = append(changes, change{f, false})
		}
	}
	processor := t.processor(t.CPU, cmp.Or(t.base, t.Enabled), changes)
	return &processor
}
