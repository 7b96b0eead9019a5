package main

// These tests give the same flags to minicc and to clang 22.

import (
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"minicc/codegen"
	"minicc/dialect"
	"minicc/internal/driver"
	"minicc/target"
)

// A compiler returns what it prints for some arguments.
type compiler func(t *testing.T, arguments []string) string

func askMinicc(t *testing.T, arguments []string) string {
	t.Helper()
	var output, messages strings.Builder
	streams := driver.Streams{Out: &output, Err: &driver.Log{Out: &messages}}
	if err := run(t.Context(), driver.Host{}, arguments, streams); err != nil {
		t.Fatalf("minicc %s: %v\n%s", arguments, err, &messages)
	}
	return output.String()
}

func askClang(t *testing.T, arguments []string) string {
	t.Helper()
	output, err := exec.Command("clang-22", arguments...).CombinedOutput()
	if err != nil {
		t.Fatalf("clang %s: %v\n%s", arguments, err, output)
	}
	return string(output)
}

// macrosOf returns the set of #define lines.
func macrosOf(t *testing.T, ask compiler, flags []string) map[string]bool {
	t.Helper()
	macros := make(map[string]bool)
	for line := range strings.Lines(ask(t, slices.Concat(flags, []string{"-w", "-dM", "-E", "/dev/null"}))) {
		macros[strings.TrimSpace(strings.TrimPrefix(line, "#define"))] = true
	}
	return macros
}

func changes(before, after map[string]bool) (list []string) {
	for macro := range before {
		if !after[macro] {
			list = append(list, "-"+macro)
		}
	}
	for macro := range after {
		if !before[macro] {
			list = append(list, "+"+macro)
		}
	}
	slices.Sort(list)
	return list
}

// compareChanges checks that each line of flags changes minicc's macros as it changes clang's.
func compareChanges(t *testing.T, triple, language string, lines []string) {
	t.Run(triple+"/"+language, func(t *testing.T) {
		t.Parallel()
		base := []string{"--target=" + triple, "-x", language}
		ours, theirs := macrosOf(t, askMinicc, base), macrosOf(t, askClang, base)
		for _, line := range lines {
			flags := slices.Concat(base, strings.Fields(line))
			got := changes(ours, macrosOf(t, askMinicc, flags))
			if want := changes(theirs, macrosOf(t, askClang, flags)); !slices.Equal(got, want) {
				t.Errorf("%s changes %q, want %q", line, got, want)
			}
		}
	})
}

func TestFlagsChangeTheMacrosThatTheyDoInClang(t *testing.T) {
	lines := []string{
		"-Og -fpic -pthread -fstack-protector -funsigned-char -fshort-enums",
		"-Oz -fno-pie -fstack-protector-all -fsigned-char -std=c11",
		"-O2 -fno-inline -ffinite-math-only",
		"-O2 -fno-inline-functions -fno-asynchronous-unwind-tables",
		"-O2 -fno-inline -finline-functions -fno-asynchronous-unwind-tables -g",
		"-O2 -fno-inline-functions -finline -fno-asynchronous-unwind-tables -funwind-tables",
		"-fno-asynchronous-unwind-tables -fexceptions -ffast-math",
		"-fno-unwind-tables -Ofast -O0 -fPIC -fPIE",
		"-fshort-wchar -fpack-struct -fdeclspec -mstackrealign",
		"-mcmodel=large -fno-pic",
		"-Ofast -ffreestanding -funwind-tables",
	}
	for _, triple := range target.Names() {
		compareChanges(t, strings.Replace(triple, "macos", "macos13", 1), "c", lines)
	}
	compareChanges(t, "x86_64-linux-gnu", "assembler-with-cpp", append(lines[:len(lines):len(lines)],
		"-march=haswell -mno-bmi2", "-mno-avx2 -march=znver3 -march=x86-64-v3", "-msse4 -fcf-protection=branch"))
	compareChanges(t, "aarch64-linux-gnu", "assembler-with-cpp", []string{
		"-march=armv8.3-a+sha3", "-march=armv8.1-a -march=armv8-a+aes", "-mcpu=neoverse-n1+nocrc", "-fshort-enums",
		"-mbranch-protection=standard", "-mbranch-protection=bti -mbranch-protection=pac-ret",
	})
	compareChanges(t, "x86_64-linux-gnu", "c", []string{"-mcmodel=medium -mretpoline", "-mcmodel=kernel -fno-pic",
		"-mgeneral-regs-only", "-mno-sse", "-mno-sse2", "-mlong-double-64", "-mlong-double-64 -mlong-double-128",
		"-mlong-double-128 -mlong-double-80", "-malign-double -msoft-float"})
	compareChanges(t, "riscv64-linux-gnu", "c", []string{"-mcmodel=medany -mno-relax"})
	compareChanges(t, "aarch64-linux-gnu", "c", []string{"-mcmodel=tiny -mbranch-protection=bti",
		"-mbranch-protection=standard", "-mbranch-protection=bti", "-msign-return-address=all -ffixed-x18",
		"-mbranch-protection=bti -msign-return-address=non-leaf", "-mgeneral-regs-only"})
}

// settled returns the command that some flags make.
func settled(t *testing.T, flags []string) *command {
	c := new(command)
	for _, flag := range flags {
		s, value, _ := optionTable().longestMatch(flag)
		s.command = c
		if err := s.Set(value); err != nil {
			t.Fatal(err)
		}
	}
	c.settleCode()
	return c
}

func TestFloatingFlagsCombineAsInClang(t *testing.T) {
	choices := strings.Fields(`-ffast-math -ffast-math -fno-fast-math -fmath-errno -fno-math-errno -ffinite-math-only
		-fno-finite-math-only -fhonor-nans -fno-honor-infinities -funsafe-math-optimizations
		-fno-unsafe-math-optimizations -fno-associative-math -fno-reciprocal-math -fsigned-zeros -fno-approx-func
		-ffp-contract=off -ffp-contract=on -ffp-contract=fast -frounding-math -fno-rounding-math -ftrapping-math
		-fno-trapping-math -ffp-exception-behavior=maytrap -ffp-exception-behavior=strict -ffp-model=strict
		-ffp-model=precise -ffp-model=fast -ffp-model=aggressive`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		flags := make([]string, 1+random.IntN(4))
		for i := range flags {
			flags[i] = choices[random.IntN(len(choices))]
		}
		c := settled(t, flags)
		code, d := c.Compiler.Code, c.Compiler.Dialect
		commands := askClang(t, append([]string{"-###", "-w", "-xc", "/dev/null"}, flags...))
		for word, got := range map[string]bool{
			`"-ffast-math"`:                     code.FastMath,
			`"-ffinite-math-only"`:              code.FiniteMath,
			`"-fmath-errno"`:                    !code.NoMathErrno,
			`"-ffp-contract=off"`:               code.FPContract == codegen.ContractOff,
			`"-ffp-contract=fast"`:              code.FPContract == codegen.ContractFast,
			`"-frounding-math"`:                 d.RoundingMath,
			`"-ffp-exception-behavior=strict"`:  d.FPExceptions == dialect.FPExceptionsStrict,
			`"-ffp-exception-behavior=maytrap"`: d.FPExceptions == dialect.FPExceptionsMayTrap,
			"crtfastmath.o":                     slices.Contains(c.LinkFlags, "-ffast-math"),
		} {
			if got != strings.Contains(commands, word) {
				t.Errorf("%s: %s is %v", flags, word, got)
			}
		}
	}
}

func TestClangWarnsOfEachTuningFlag(t *testing.T) {
	var flags []string
	for s := range (table{{options: tuningOptions()[:2]}}).spellings() {
		flags = append(flags, s.name)
	}
	arguments := append([]string{"-fsyntax-only", "-xc", "/dev/null"}, flags...)
	if got := strings.Count(askClang(t, arguments), "[-Wignored-optimization-argument]"); got != len(flags) {
		t.Errorf("clang warns of %d flags out of %d", got, len(flags))
	}
}

func TestWriteStringsFollowsClang(t *testing.T) {
	flags := []string{"-Wwrite-strings", "-Wno-write-strings", "-Werror=write-strings", "-w"}
	for _, first := range flags {
		for _, second := range flags {
			commands := askClang(t, []string{"-###", "-xc", "/dev/null", first, second})
			got := settled(t, []string{first, second}).Compiler.Dialect.ConstStrings
			if got != strings.Contains(commands, "-fconst-strings") {
				t.Errorf("%s %s: strings are const: %v", first, second, got)
			}
		}
	}
}
