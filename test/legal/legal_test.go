// Package legal_test checks the legaliser apart from the rest of the native back end:
// LLVM compiles a module before and after, and the two programs must agree.
package legal_test

import (
	"debug/elf"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"minicc/internal/native/code"
	"minicc/internal/native/legal"
	"minicc/ir"
	"minicc/test/internal/tools"
)

func forEachMachine(t *testing.T, test func(*testing.T, tools.Machine)) {
	for _, machine := range []tools.Machine{tools.X86_64, tools.AArch64} {
		t.Run(string(machine), func(t *testing.T) {
			t.Parallel()
			test(t, machine)
		})
	}
}

func newUnit(m *ir.Module, machine tools.Machine) *legal.Unit {
	if machine == tools.X86_64 {
		return legal.NewUnit(m, legal.Target{Machine: elf.EM_X86_64})
	}
	return legal.NewUnit(m, legal.Target{Machine: elf.EM_AARCH64})
}

func parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := ir.Parse("test.ll", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func bodies(m *ir.Module) (list []*ir.Function) {
	for g := range m.Functions() {
		if g.Body != nil {
			list = append(list, g.Body)
		}
	}
	return list
}

func inlineAll(m *ir.Module) {
	originals := map[*ir.Global]*ir.Function{}
	for _, f := range bodies(m) {
		originals[f.Global] = f.Keep()
	}
	for _, f := range bodies(m) {
		legal.Inline(f, func(g *ir.Global) *ir.Function { return originals[g] })
	}
}

// legalise rewrites a whole module, and checks that it is then valid and legal.
func legalise(t *testing.T, m *ir.Module, machine tools.Machine) *code.Obstacle {
	t.Helper()
	unit := newUnit(m, machine)
	l := unit.NewLegaliser()
	for _, f := range bodies(m) {
		if obstacle := l.Legalise(f); obstacle != nil {
			return obstacle
		}
	}
	for _, f := range unit.Helpers() {
		m.Add(f.Global)
	}
	for _, f := range bodies(m) {
		if !l.IsLegal(f) {
			t.Errorf("%s is not legal", f.Global.Name())
		}
	}
	verify(t, m)
	return nil
}

// verify lists the functions that have been brought in, as the object writer would, and checks the module.
func verify(t *testing.T, m *ir.Module) {
	t.Helper()
	for _, f := range bodies(m) {
		for in := range f.Instructions() {
			callee := in.Callee()
			if callee == nil || callee.Module() != nil {
				continue
			}
			if listed := m.Global(callee.Name()); listed != nil {
				in.SetValue(0, m.Address(listed))
			} else {
				m.Add(callee)
			}
		}
	}
	if err := m.Verify(); err != nil {
		t.Fatal(err)
	}
}

// run builds the text or the object of a module, and returns what the program prints. The arguments are clang's.
func run(t *testing.T, machine tools.Machine, module string, arguments ...string) string {
	t.Helper()
	directory := t.TempDir()
	program := filepath.Join(directory, "program")
	command := []string{"clang-22", machine.Flag(), "-O0", "-w", "-o", program}
	if strings.HasPrefix(module, elf.ELFMAG) {
		command = append(command, tools.WriteFile(t, directory, "module.o", module))
	} else {
		command = append(command, tools.WriteFile(t, directory, "module.ll", module))
		command = append(command, filepath.Join("testdata", "umulh.ll"))
	}
	tools.Run(t, append(command, arguments...)...)
	line := machine.Command(program)
	output, err := exec.CommandContext(t.Context(), line[0], line[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, output)
	}
	return string(output)
}
