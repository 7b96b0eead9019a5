package preprocess

// A framework is a directory Name.framework, whose headers are included as <Name/Header.h>.
// An umbrella framework holds others, which only its own headers and theirs can see.

import (
	"slices"
	"strings"
)

func appendFrameworks(list []directory, paths []string, system bool) []directory {
	for _, path := range paths {
		list = append(list, directory{path: path, system: system, holdsFrameworks: true})
	}
	return list
}

// tryFramework tries the places of a header in a directory of frameworks.
func tryFramework(directory, name string, try func(location) bool) bool {
	framework, header, found := strings.Cut(name, "/")
	if !found || framework == "" {
		return false
	}
	return try(location{directory: directory, name: framework + ".framework/Headers/" + header}) ||
		try(location{directory: directory, name: framework + ".framework/PrivateHeaders/" + header})
}

// trySubframework looks within each framework that an open header belongs to.
func (p *Preprocessor) trySubframework(name string, try func(location) bool) bool {
	for _, in := range slices.Backward(p.inputs) {
		umbrella, _, found := strings.Cut(in.header.path, ".framework/")
		if found && tryFramework(umbrella+".framework/Frameworks", name, try) {
			return true
		}
	}
	return false
}
