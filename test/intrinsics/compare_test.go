package intrinsics

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minicc/internal/intrinsics"
	"minicc/target"
	"minicc/test/internal/tools"
)

var (
	sample     = flag.Int("sample", 250, "how many intrinsics of each architecture to test, or 0 for all")
	immediates = flag.Int("immediates", 3, "how many values to try of an immediate, or 0 for all")
	rounds     = flag.Int("rounds", 400, "the least number of calls of each intrinsic")
	seed       = flag.Uint64("seed", 1, "selects the sample and the values")
	only       = flag.String("only", "", "a regular expression for the names to test")
	levels     = flag.String("levels", "-O0,-O2", "minicc's optimisation levels")
	processor  = flag.String("processor", "native", "run only what this processor has, as -march names it")
)

const reference = "clang-22"

// run is all the tests of one architecture.
func (p *platform) run(t *testing.T) {
	var err error
	if p.target, err = target.Lookup(string(p.machine) + "-linux-gnu"); err != nil {
		t.Fatal(err)
	}
	minicc, host := tools.Minicc(t), p.hostFeatures(t)
	var runnable, unrunnable, compiledOnly []check
	for _, c := range p.choose() {
		switch {
		case p.isExtra != nil && p.isExtra(c.Intrinsic):
			compiledOnly = append(compiledOnly, c)
		case p.cannotRun != nil && p.cannotRun(c.Intrinsic), !host.Has(c.Needs):
			unrunnable = append(unrunnable, c)
		default:
			runnable = append(runnable, c)
		}
	}
	t.Logf("%d are run, %d have their instructions compared, and %d are only compiled",
		len(runnable), len(unrunnable), len(compiledOnly))
	for i, batch := range batches(runnable) {
		t.Run("values/"+strconv.Itoa(i), func(t *testing.T) { p.compareValues(t, minicc, batch) })
	}
	for i, batch := range batches(unrunnable) {
		t.Run("instructions/"+strconv.Itoa(i), func(t *testing.T) { p.compareInstructions(t, minicc, batch) })
	}
	t.Run("compiled", func(t *testing.T) {
		source := tools.WriteFile(t, t.ArtifactDir(), "calls.c", p.functions(slices.Concat(compiledOnly, unrunnable)))
		p.compile(t, minicc, "-DSIDE=ours", "-c", source, "-o", source+".o")
	})
	t.Run("types", func(t *testing.T) { // clang must agree with the assertions that minicc has just passed
		source := tools.WriteFile(t, t.ArtifactDir(), "calls.c", p.functions(unrunnable))
		p.compile(t, reference, "-DSIDE=ours", "-fsyntax-only", source)
	})
	t.Run("macOS", func(t *testing.T) { // where int64_t is another type, and so are the vectors of it
		source := tools.WriteFile(t, t.ArtifactDir(), "calls.c", p.functions(slices.Concat(runnable, unrunnable)))
		flags := []string{"--target=" + string(p.machine) + "-apple-macos13", "-ffreestanding", "-DSIDE=ours", source}
		p.compile(t, minicc, append(flags, "-c", "-o", source+".o")...)
		p.compile(t, "clang-22", append(flags, "-fsyntax-only")...)
	})
	t.Run("immediates", func(t *testing.T) { p.compareRanges(t, minicc, slices.Concat(runnable, unrunnable)) })
}

// hostFeatures returns those that a test can use.
func (p *platform) hostFeatures(t *testing.T) target.FeatureSet {
	if !p.machine.IsNative() {
		return cmp.Or(p.emulated, ^target.FeatureSet(0))
	}
	cpuinfo, err := os.ReadFile("/proc/cpuinfo")
	if err != nil {
		t.Fatal(err)
	}
	host, _ := target.Lookup(string(p.machine) + "-linux-gnu")
	if err := host.Select([]string{"arch=" + *processor}, string(cpuinfo), 0); err != nil {
		t.Fatal(err)
	}
	return host.Enabled
}

func (p *platform) choose() (checks []check) {
	random, wanted := rand.New(rand.NewPCG(*seed, 0)), regexp.MustCompile(*only)
	all := intrinsics.All(p.target.Arch)
	all = slices.DeleteFunc(all, func(in *intrinsics.Intrinsic) bool { return !wanted.MatchString(in.Name) })
	order := random.Perm(len(all))
	for i, in := range all {
		if *sample == 0 || order[i] < *sample {
			checks = append(checks, newCheck(in, *immediates, random))
		}
	}
	return checks
}

// batches divides checks among files that are large, since clang is slow to read its headers, but not huge.
func batches(checks []check) (result [][]check) {
	first, calls := 0, 0
	for i, c := range checks {
		calls += len(c.choices)
		if calls > 10000 || i == len(checks)-1 {
			result = append(result, checks[first:i+1])
			first, calls = i+1, 0
		}
	}
	return result
}

func (p *platform) command(compiler string, arguments ...string) []string {
	return slices.Concat([]string{compiler, p.machine.Flag(), "-w", "-ferror-limit=0"}, p.flags, arguments)
}

func (p *platform) compile(t *testing.T, compiler string, arguments ...string) string {
	t.Helper()
	command := p.command(compiler, arguments...)
	var messages strings.Builder
	process := exec.Command(command[0], command[1:]...)
	process.Stderr = &messages
	output, err := process.Output()
	if err != nil {
		errors := regexp.MustCompile(`(?m)^.*(error|ERROR|panic).*$`).FindAllString(messages.String(), 200)
		t.Fatalf("%s: %v\n%s\n%.1500s", process, err, strings.Join(errors, "\n"), messages.String())
	}
	return string(output)
}

func (p *platform) compareValues(t *testing.T, minicc string, checks []check) {
	directory := t.ArtifactDir()
	path := func(name string) string { return filepath.Join(directory, name) }
	source := tools.WriteFile(t, directory, "calls.c", p.functions(checks))
	p.compile(t, reference, "-DSIDE=reference", "-c", source, "-o", path("reference.o"))
	p.compile(t, reference, "-O1", "-c", "testdata/compare.c", "-o", path("compare.o"))
	compare := func(checks []check, flags ...string) {
		source := tools.WriteFile(t, directory, "ours.c", p.functions(checks))
		p.compile(t, minicc, append(flags, "-DSIDE=ours", "-c", source, "-o", path("ours.o"))...)
		list := tools.WriteFile(t, directory, "list.c", p.list(checks))
		p.compile(t, reference, "-Itestdata", list, path("compare.o"), path("reference.o"), path("ours.o"), "-o",
			path("run"))
		command := append(p.machine.Command(path("run")), fmt.Sprint(*seed), fmt.Sprint(*rounds))
		if differences := tools.Run(t, command...); differences != "" {
			t.Errorf("with %s:\n%s", flags, differences)
		}
	}
	for level := range strings.SplitSeq(*levels, ",") {
		compare(checks, level, "-fbackend=llvm")
	}
	generic := p.generic(t, minicc, source, checks)
	t.Logf("%d of %d go through the native back end too", len(generic), len(checks))
	compare(generic, "-fbackend=native")
}

// needsLLVM finds the intrinsics of LLVM's that the native back end leaves to it.
var needsLLVM = regexp.MustCompile(`@llvm\.(x86|aarch64|masked|fma\.|floor|ceil|trunc|round|rint|nearbyint|` +
	`fpto[su]i\.sat|read_register|[su]shl\.sat)|\bbfloat\b| asm `)

// generic returns the checks that the native back end can compile.
func (p *platform) generic(t *testing.T, minicc, source string, checks []check) []check {
	isGeneric := map[string]bool{}
	for function := range strings.SplitSeq(p.compile(t, minicc, "-DSIDE=ours", "-S", "-emit-llvm", source, "-o", "-"),
		"@ours_") {
		name, rest, _ := strings.Cut(function, "(")
		body, _, _ := strings.Cut(rest, "\n}")
		isGeneric[name] = !needsLLVM.MatchString(body)
	}
	return slices.DeleteFunc(slices.Clone(checks), func(c check) bool { return !isGeneric[c.Name] })
}

// compareRanges has both compilers refuse the values just outside each immediate's range.
func (p *platform) compareRanges(t *testing.T, minicc string, checks []check) {
	lines, wrong := strings.Split(p.prologue(), "\n"), map[int]*intrinsics.Intrinsic{}
	for _, c := range checks {
		if !c.HasImmediate() {
			continue
		}
		lines = append(lines, strings.Split(p.opening(c.Intrinsic, c.Name), "\n")...)
		for i, param := range c.Params {
			for _, n := range []int64{param.Range.Min - 1, param.Range.Max + 1} {
				if values := slices.Clone(c.choices[0]); param.IsImmediate() && param.Range.Max-param.Range.Min < 1024 {
					values[i] = n
					lines = append(lines, call(c.Intrinsic, values)+";")
					wrong[len(lines)] = c.Intrinsic
				}
			}
		}
		lines = append(lines, "}")
	}
	source := tools.WriteFile(t, t.ArtifactDir(), "wrong.c", strings.Join(lines, "\n")+"\n")
	for _, compiler := range []string{reference, minicc} {
		command := p.command(compiler, "-fsyntax-only", source)
		command = slices.DeleteFunc(command,
			func(flag string) bool { return flag == "-w" }) // clang's are warnings at heart
		output, _ := exec.Command(command[0], command[1:]...).CombinedOutput()
		refused := map[string]bool{}
		for _, match := range regexp.MustCompile(`wrong\.c:(\d+):\d+: error`).FindAllSubmatch(output, -1) {
			refused[string(match[1])] = true
		}
		for line, in := range wrong {
			isExcused := compiler == reference && p.isUnchecked != nil && p.isUnchecked(in)
			if !refused[strconv.Itoa(line)] && !isExcused {
				t.Errorf("%s accepts %s", filepath.Base(compiler), lines[line-1])
			}
		}
	}
}
