package target

// A platform starts as its baseline processor. The -m flags choose another, or
// add and remove features, and the target attribute does the same again for one
// function. Features are only listed, in order: LLVM works out what each implies.

import (
	"cmp"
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
	var cpu, tune string
	for _, flag := range flags {
		flag, extensions := t.cutExtensions(flag)
		t.Features += extensions
		kind, value, _ := strings.Cut(flag, "=")
		switch {
		case (kind == "arch" || kind == "cpu") && value == "native" && t.IsNative && cpuinfo != "",
			(kind == "arch" || kind == "cpu") && hasWord(t.knownCPUs, value):
			cpu = value
		case kind == "tune" && (hasWord(t.knownCPUs, value) || value == "generic" || value == "native"):
			tune = value
		case hasWord(t.defaultFlags, flag), flag == "omit-leaf-frame-pointer", flag == "no-omit-leaf-frame-pointer":
		case t.ownFlag != nil && t.ownFlag(t, flag):
		case hasWord(t.forwardedFlags, flag):
			t.BackEndFlags = append(t.BackEndFlags, "-m"+flag)
		case hasWord(t.requiredFeatures, strings.TrimPrefix(flag, "no-")) && strings.HasPrefix(flag, "no-"):
			return fmt.Errorf("unsupported option '-m%s': the calling convention of %s needs those registers", flag, t.Name)
		case t.hasFeatureFlags && t.feature(flag) != "":
			t.Features += t.feature(flag)
		default:
			return fmt.Errorf("unsupported option '-m%s' for %s", flag, t.Name)
		}
	}
	if cpu != "native" {
		cpuinfo = ""
		t.CPU, t.TuneCPU = cmp.Or(cpu, t.CPU), cmp.Or(cpu, t.TuneCPU)
	}
	if tune != "" && tune != "native" {
		t.TuneCPU = tune
	}
	if t.adapt == nil || len(flags) == 0 {
		return nil
	}
	return t.adapt(t, cpuinfo, backEndVersion)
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
		features += extensions
		kind, name, _ := strings.Cut(item, "=")
		switch {
		case item == "default", kind == "tune", kind == "fpmath":
		case item == "" && extensions != "", kind == "arch" && hasWord(t.defaultFlags, item):
		case (kind == "arch" || kind == "cpu") && hasWord(t.knownCPUs, name):
			cpu = name
		case t.feature(item) != "":
			features += t.feature(item)
		default:
			return "", "", fmt.Errorf("unsupported '%s' in the 'target' attribute", item)
		}
	}
	return cpu, features, nil
}
