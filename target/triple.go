package target

import "strings"

// HasTriplePart reports whether a name stands for the architecture, vendor, system or environment, counted from 0.
func (t *Target) HasTriplePart(index int, name string) bool {
	name = strings.ToLower(name)
	if index == 0 {
		other, err := Lookup(name + "-linux")
		return err == nil && other.Arch == t.Arch
	}
	return strings.Split(t.Triple, "-")[index] == name
}
