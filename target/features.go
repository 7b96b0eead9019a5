package target

// A platform starts as its baseline processor. The -m flags choose another, or
// add and remove features, and the target attribute does the same again for one
// function. Features are only listed, in order: LLVM works out what each implies.

import (
	"fmt"
	"strings"
)

// Select applies the -m flags of a command line, each without its -m. Only
// arch=native needs cpuinfo, the text of Linux's /proc/cpuinfo. A back end's
// version of 0 means that it is unknown.
func (t *Target) Select(flags []string, cpuinfo string, backEndVersion int) error {
	if backEndVersion == 14 {
		t.Features = strings.TrimSuffix(t.Features, t.wrongInLLVM14)
	}
	var chosen selection
	for _, flag := range flags {
		if err := t.choose(&chosen, flag, t.IsNative && cpuinfo != ""); err != nil {
			return err
		}
	}
	if !chosen.isNative() {
		cpuinfo = ""
	}
	t.adopt(&chosen)
	if t.adapt == nil || len(flags) == 0 {
		return nil
	}
	return t.adapt(t, cpuinfo, backEndVersion)
}

// A selection is what the -m flags have chosen. Of each kind of choice, the last stands.
type selection struct {
	arch, cpu processor
	tune      string
	features  []string // additions to Features, from a flag for each
	own       string   // the last flag that only this platform has
}

// A processor is the value of -march or -mcpu.
type processor struct {
	name       string
	extensions string // as they are written after the name
	features   string // the same, as an addition to Features
}

func (s *selection) isNative() bool { return s.cpu.name == "native" }

// choose notes one flag. A processor's name is taken from -march and -mcpu alike.
func (t *Target) choose(chosen *selection, flag string, allowsNative bool) error {
	plain, features := t.cutExtensions(flag)
	kind, value, _ := strings.Cut(plain, "=")
	isCPU := hasWord(t.knownCPUs, value) || value == "native" && allowsNative
	switch {
	case (kind == "arch" || kind == "cpu") && isCPU:
		chosen.cpu = processor{value, flag[len(plain):], features}
	case kind == "arch" && hasWord(t.architectures, value):
		chosen.arch = processor{value, flag[len(plain):], features}
	case features != "":
		return fmt.Errorf("unsupported option '-m%s' for %s", flag, t.Name)
	case kind == "tune" && (hasWord(t.knownCPUs, value) || value == "generic" || value == "native"):
		chosen.tune = value
	case flag == "omit-leaf-frame-pointer":
		t.LeafFrames = LeafFramesOmitted
	case flag == "no-omit-leaf-frame-pointer":
		t.LeafFrames = LeafFramesKept
	case hasWord(t.defaultFlags, flag):
	case t.ownFlag != nil && t.ownFlag(t, flag):
		chosen.own = flag
	case hasWord(t.forwardedFlags, flag):
		t.BackEndFlags = append(t.BackEndFlags, "-m"+flag)
	case hasWord(t.requiredFeatures, strings.TrimPrefix(flag, "no-")) && strings.HasPrefix(flag, "no-"):
		return fmt.Errorf("unsupported option '-m%s': the calling convention of %s needs those registers", flag, t.Name)
	case t.hasFeatureFlags && t.feature(flag) != "":
		chosen.features = append(chosen.features, t.feature(flag))
		t.ProcessorFlags = append(t.ProcessorFlags, "-m"+flag)
	default:
		return fmt.Errorf("unsupported option '-m%s' for %s", flag, t.Name)
	}
	return nil
}

// adopt makes a selection the platform's own.
func (t *Target) adopt(chosen *selection) {
	t.Features += t.versionFeature(chosen.arch.name) + chosen.arch.features + chosen.cpu.features
	t.Features += strings.Join(chosen.features, "")
	if chosen.cpu.name != "" && !chosen.isNative() {
		t.CPU = chosen.cpu.name
		t.TuneCPU = chosen.cpu.name
	}
	if chosen.tune != "" && chosen.tune != "native" {
		t.TuneCPU = chosen.tune
	}

	if chosen.arch.name != "" {
		t.ProcessorFlags = append(t.ProcessorFlags, "-march="+chosen.arch.name+chosen.arch.extensions)
	}
	switch {
	case chosen.cpu.name == "":
	case t.hasFeatureFlags:
		t.ProcessorFlags = append(t.ProcessorFlags, "-march="+chosen.cpu.name)
	default:
		t.ProcessorFlags = append(t.ProcessorFlags, "-mcpu="+t.CPU+chosen.cpu.extensions)
	}
	if chosen.own != "" {
		t.ProcessorFlags = append(t.ProcessorFlags, "-m"+chosen.own)
	}
}

// versionFeature turns armv8.1-a into ",+v8.1a", and the baseline into "".
func (t *Target) versionFeature(architecture string) string {
	if architecture == "" || strings.HasPrefix(t.architectures, architecture+" ") {
		return ""
	}
	return ",+" + strings.ReplaceAll(strings.TrimPrefix(architecture, "arm"), "-", "")
}

// cutExtensions splits NAME+feature+nofeature, which is how a platform without a
// flag for each feature spells them. If one is unknown, the name is all of text.
func (t *Target) cutExtensions(text string) (name, features string) {
	parts := strings.Split(text, "+")
	for _, part := range parts[1:] {
		if rest, off := strings.CutPrefix(part, "no"); off {
			part = "no-" + rest
		}
		if t.hasFeatureFlags || t.feature(part) == "" {
			return text, ""
		}
		features += t.feature(part)
	}
	return parts[0], features
}

// feature turns name and no-name into an addition to Features, or into "" if the name is unknown.
func (t *Target) feature(text string) string {
	name, off := strings.CutPrefix(text, "no-")
	if hasWord(t.knownFeatures, name+".2") { // sse4 is all of sse4.1 and sse4.2
		if off {
			return t.feature(text + ".1")
		}
		return t.feature(text + ".2")
	}
	switch {
	case !hasWord(t.knownFeatures, name):
		return ""
	case off:
		return ",-" + name
	}
	return ",+" + name
}

// ParseAttribute decodes the argument of the target attribute into a
// processor, which may be empty, and a list of LLVM features.
func (t *Target) ParseAttribute(text string) (cpu, features string, err error) {
	features = t.Features
	for item := range strings.SplitSeq(text, ",") {
		item, extensions := t.cutExtensions(strings.TrimSpace(item))
		kind, name, _ := strings.Cut(item, "=")
		switch {
		case item == "default", kind == "tune", kind == "fpmath":
		case item == "" && extensions != "", kind == "arch" && hasWord(t.defaultFlags, item):
		case kind == "arch" && hasWord(t.architectures, name):
			features += t.versionFeature(name)
		case (kind == "arch" || kind == "cpu") && hasWord(t.knownCPUs, name):
			cpu = name
		case t.feature(item) != "":
			features += t.feature(item)
		default:
			return "", "", fmt.Errorf("unsupported '%s' in the 'target' attribute", item)
		}
		features += extensions
	}
	return cpu, features, nil
}
