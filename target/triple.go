package target

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"
)

// Names lists the known platforms. Each Linux may have musl in the place of gnu.
func Names() []string { return []string{"x86_64-linux-gnu", "aarch64-linux-gnu", "riscv64-linux-gnu"} }

// Lookup returns the platform that a triple names, as ARCH[-VENDOR]-linux[-gnu|-musl].
// The empty triple names Linux on the architecture that minicc runs on.
func Lookup(triple string) (*Target, error) {
	triple = cmp.Or(triple, runtime.GOARCH+"-linux-gnu")
	arch, rest, _ := strings.Cut(triple, "-")
	system, environment, _ := strings.Cut(rest, "-")
	if system != "linux" {
		system, environment, _ = strings.Cut(environment, "-") // that was the vendor
	}
	t := architectureNamed(arch)
	var err error
	switch {
	case t != nil && system == "linux" && (environment == "" || environment == "gnu" || environment == "musl"):
		err = t.onLinux(cmp.Or(environment, "gnu"))
	default:
		err = fmt.Errorf("unknown target %q: the known targets are %s", triple, strings.Join(Names(), ", "))
	}
	if err != nil {
		return nil, err
	}
	t.DataLayout = t.dataLayout()
	return t, nil
}

// HasTriplePart reports whether a name stands for the architecture, vendor, system or environment, counted from 0.
func (t *Target) HasTriplePart(index int, name string) bool {
	name = strings.ToLower(name)
	if index == 0 {
		other := architectureNamed(name)
		return other != nil && other.Arch == t.Arch
	}
	return strings.Split(t.Triple, "-")[index] == name
}
