package ir

import (
	"slices"
	"strings"
)

// moduleLevel checks what belongs to no global.
func (v *verifier) moduleLevel() {
	if _, err := ParseLayout(v.m.DataLayout); err != nil {
		v.failf("%v", err)
	}
	for list := range v.m.NamedMetadata() {
		v.list = list.Name
		v.namedList(list)
	}
	v.list = ""
	v.finishDebugInfo()
}

func (v *verifier) namedList(list NamedMetadata) {
	nodes := mapped(list.Nodes, v.m.MetadataRef)
	switch list.Name {
	case compileUnitsName:
		v.require(every(nodes, func(md MetadataRef) bool { return md.Kind() == DICompileUnit }),
			"it must list compile units")
	case producersName, "llvm.commandline":
		for md := range nodes {
			if md.Len() != 1 || !md.Element(0).IsString() {
				v.failf("each entry must hold one string%s", debugNodeRemark(md))
				break
			}
		}
	case "llvm.errno.tbaa":
		v.require(len(list.Nodes) > 0 && every(nodes, func(md MetadataRef) bool {
			return md.Element(0).IsNode() && md.Len() >= 3 && v.isSoundAliasTag(md)
		}), "it must list access tags")
	case moduleFlagsName:
		v.moduleFlags(slices.Collect(nodes))
	default:
		v.require(!strings.HasPrefix(list.Name, "llvm.dbg."), "names that begin with llvm.dbg. are reserved")
	}
	for _, md := range list.Nodes {
		v.metadata(md, true)
	}
}

// readFlags notes the values of the flags that are numbers, on which other rules depend.
func (v *verifier) readFlags() {
	v.flagValues = map[string]uint64{}
	for list := range v.m.NamedMetadata() {
		if list.Name != moduleFlagsName {
			continue
		}
		for flag := range mapped(list.Nodes, v.m.MetadataRef) {
			if n, isNumber := v.unsignedOf(flag.Element(2).AsConstant().Value); isNumber {
				v.flagValues[flag.Element(1).AsString()] = n
			}
		}
	}
}

func (v *verifier) moduleFlags(flags []MetadataRef) {
	values := map[string]MetadataRef{}
	var required []MetadataRef
	for _, flag := range flags {
		behavior, isNumber := v.unsignedOf(flag.Element(0).AsConstant().Value)
		if !v.require(flag.Len() == 3 && isNumber && flag.Element(1).IsString(),
			"a flag must have a behaviour, a name and a value") {
			continue
		}
		name, value := flag.Element(1).AsString(), flag.Element(2)
		if !v.suitsBehavior(FlagBehavior(behavior), value) || !v.suitsFlag(name, value) {
			v.failf("the flag %q has an unknown behaviour, or a value that does not suit it", name)
		} else if FlagBehavior(behavior) == Require {
			required = append(required, value)
			continue
		}
		if _, isTaken := values[name]; isTaken {
			v.failf("two flags have the name %q", name)
		}
		values[name] = value
	}
	for _, pair := range required {
		if name := pair.Element(0).AsString(); !values[name].Exists() || values[name] != pair.Element(1) {
			v.failf("the flag %q does not have the value that another requires", name)
		}
	}
	v.require(values["aarch64-elf-pauthabi-platform"].Exists() == values["aarch64-elf-pauthabi-version"].Exists(),
		"the flags for the platform and the version of pointer authentication go together")
}

func (v *verifier) suitsBehavior(behavior FlagBehavior, value MetadataRef) bool {
	n, isInteger := v.integerOf(value)
	switch behavior {
	case MustAgree, TakeFirst, Override:
		return true
	case Require:
		return value.Len() == 2 && value.Element(0).IsString()
	case Append, AppendUnique:
		return value.IsNode()
	case TakeMaximum:
		return isInteger
	case TakeMinimum:
		return isInteger && n.Int().Sign() >= 0 && n.Value != Bool(true)
	}
	return false
}

func (v *verifier) suitsFlag(name string, value MetadataRef) bool {
	switch name {
	case "wchar_size", "SemanticInterposition":
		return v.wrapsInteger(value)
	case "Linker Options":
		return indexOfNamed(v.m.named, "llvm.linker.options") >= 0
	case "CG Profile":
		isFunction := func(md MetadataRef) bool {
			g := v.m.globalOf(v.withoutCasts(md.AsConstant().Value))
			return !md.Exists() || g != nil && g.IsFunction()
		}
		return value.IsNode() && every(value.Elements(), func(edge MetadataRef) bool {
			return edge.Len() == 3 && isFunction(edge.Element(0)) && isFunction(edge.Element(1)) &&
				v.wrapsInteger(edge.Element(2))
		})
	}
	return true
}
