package legal_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"minicc/ir"
	"minicc/test/internal/tools"
)

var programs = flag.String("programs", "", "a pattern for the C files to try, in place of a few")

var (
	// plainRun matches the line of a test that is one program, which checks itself. Its group is the flags.
	plainRun  = regexp.MustCompile(`(?m)^// RUN: %minicc ((?:-[a-z]\S* )*%s(?: -[a-z]\S*)*) -o %t && %t(?: |$)`)
	restricts = regexp.MustCompile(`(?m)^// (REQUIRES|UNSUPPORTED): (.*)`)
)

func compile(t *testing.T, compiler string, machine tools.Machine, arguments ...string) *ir.Module {
	t.Helper()
	command := []string{compiler, machine.Flag(), "-w", "-S", "-emit-llvm", "-o", "-"}
	return parse(t, tools.Run(t, append(command, arguments...)...))
}

func TestProgramsStillPass(t *testing.T) {
	var paths []string
	for name := range strings.FieldsSeq("builtins/bits builtins/atomics builtins/overflow c17/thread-local " +
		"c23/bit-precise-integers") {
		paths = append(paths, filepath.Join("..", "c", name+".c"))
	}
	paths = append(paths, filepath.Join("testdata", "inline.c"), filepath.Join("testdata", "constants.c"))
	if *programs != "" {
		paths, _ = filepath.Glob(*programs)
	}
	compiler := tools.Minicc(t)
	forEachMachine(t, func(t *testing.T, machine tools.Machine) {
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) { tryProgram(t, compiler, path, machine) })
		}
	})
}

func tryProgram(t *testing.T, compiler, path string, machine tools.Machine) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	giveUp := t.Fatal
	if *programs != "" {
		giveUp = t.Skip
	}
	line, restriction := plainRun.FindSubmatch(text), restricts.FindSubmatch(text)
	if line == nil || restriction != nil && string(restriction[0]) != "// REQUIRES: "+string(machine) {
		giveUp("it is not one program for this machine")
	}
	libraries := []string{"-latomic", "-lm"}
	flags := []string{"-g", path}
	for word := range strings.FieldsSeq(string(line[1])) {
		if strings.HasPrefix(word, "-l") {
			libraries = append(libraries, word)
		} else if word != "%s" {
			flags = append(flags, word)
		}
	}
	m := compile(t, compiler, machine, flags...)
	original := m.String()
	inlineAll(m)
	if obstacle := legalise(t, m, machine); obstacle != nil {
		giveUp(obstacle)
	}
	if m.String() == original {
		t.Skip("nothing is rewritten")
	}
	if strings.Contains(original, "_NSConcrete") {
		libraries = append(libraries, "-I../../runtime/blocks", "../../runtime/blocks/runtime.c")
	}
	run(t, machine, m.String(), libraries...)
}
