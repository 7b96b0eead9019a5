package target

import (
	"fmt"
	"strings"
)

// ParseAttribute decodes the argument of the target attribute into a
// processor, which may be empty, and a list of LLVM features.
func (t *Target) ParseAttribute(text string) (cpu, features string, err error) {
	features = t.Features
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		name, isCPU := strings.CutPrefix(item, "arch=")
		feature, off := strings.CutPrefix(item, "no-")
		switch {
		case item == "default" || strings.HasPrefix(item, "tune=") || strings.HasPrefix(item, "fpmath="):
		case isCPU && hasWord(t.knownCPUs, name):
			cpu = name
		case hasWord(t.knownFeatures, feature) && off:
			features += ",-" + feature
		case hasWord(t.knownFeatures, feature):
			features += ",+" + feature
		default:
			return "", "", fmt.Errorf("unsupported '%s' in the 'target' attribute", item)
		}
	}
	return cpu, features, nil
}
