package headers

import (
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minicc/dialect"
	"minicc/target"
)

type difference struct{ names, why string }

// intendedDifferences names every macro on which minicc and clang 22 disagree.
var intendedDifferences = []difference{
	{`__minicc(_version)?__`, "minicc names itself"},
	{`__VERSION__|__clang_(version|patchlevel)__`, "the version is fixed"},
	{`__FLT_EVAL_METHOD__`, "clang computes it, and leaves it out of -dM"},
	{`__(OPENCL_)?MEMORY_SCOPE_\w+`, "OpenCL and scoped atomics"},
}

// targetDifferences adds those of one architecture.
var targetDifferences = map[target.Arch][]difference{
	target.X86_64: {{`__seg_[fg]s`, "they are keywords, as in gcc"}},
	target.AArch64: {
		{`__ARM_NEON_SVE_BRIDGE`, "<arm_neon_sve_bridge.h>"},
		{`__ARM_FEATURE_LDREX|__ARM_PREFETCH_RANGE`, "__builtin_arm_ldrex and __pld_range"},
		{`__ARM_STATE_\w+`, "the attributes of SME"},
		{`__FUNCTION_MULTI_VERSIONING_SUPPORT_LEVEL`, "target_version"},
	},
	target.RISCV64: {{`__riscv_v_intrinsic`, "<riscv_vector.h>"}},
}

// systemDifferences adds those of one system.
func systemDifferences(platform *target.Target) []difference {
	switch {
	case platform.OS == target.Linux:
		return []difference{{`__CONSTANT_CFSTRINGS__|__OBJC_BOOL_IS_BOOL`, "Objective-C"}}
	case platform.Arch == target.AArch64:
		return []difference{{`__HAVE_FUNCTION_MULTI_VERSIONING`, "target_version"}}
	}
	return nil
}

func x86Target(t testing.TB) *target.Target { return lookup(t, "x86_64-linux-gnu") }

func lookup(t testing.TB, triple string) *target.Target {
	platform, err := target.Lookup(triple)
	if err != nil {
		t.Fatal(err)
	}
	return platform
}

// parseMacros maps the name of each #define line to its replacement.
func parseMacros(t *testing.T, text string) map[string]string {
	macros := map[string]string{}
	for line := range strings.Lines(text) {
		definition, ok := strings.CutPrefix(strings.TrimSpace(line), "#define ")
		name, replacement, _ := strings.Cut(definition, " ")
		if _, repeated := macros[name]; repeated || !ok {
			t.Errorf("repeated or malformed line %q", line)
		}
		macros[name] = "as " + replacement
	}
	return macros
}

// differences returns the macros, with both values, that clang defines otherwise under flags.
func differences(t *testing.T, text, flags string) map[string]string {
	arguments := strings.Fields("-dM -E -x c /dev/null -fblocks -fno-pic -fasynchronous-unwind-tables " + flags)
	output, err := exec.Command("clang-22", arguments...).Output()
	if err != nil {
		t.Fatalf("clang-22 %s: %v", flags, err)
	}
	ours, theirs := parseMacros(t, text), parseMacros(t, string(output))
	found := map[string]string{}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(ours)), slices.Collect(maps.Keys(theirs))) {
		if ours[name] != theirs[name] {
			found[name] = "minicc defines it [" + ours[name] + "], clang [" + theirs[name] + "]"
		}
	}
	return found
}

func compareWithClang(t *testing.T, flags string, d dialect.Dialect, o Options) {
	compareTargetWithClang(t, x86Target(t), flags, d, o)
}

func compareTargetWithClang(t *testing.T, platform *target.Target, flags string, d dialect.Dialect, o Options) {
	flags = "--target=" + platform.Triple + " " + flags
	t.Run(flags, func(t *testing.T) {
		found := differences(t, Predefined(platform, &d, o), flags)
		listed := slices.Concat(intendedDifferences, targetDifferences[platform.Arch], systemDifferences(platform))
		for _, intended := range listed {
			pattern, before := regexp.MustCompile(`^(`+intended.names+`)$`), len(found)
			maps.DeleteFunc(found, func(name, _ string) bool { return pattern.MatchString(name) })
			if len(found) == before {
				t.Errorf("%s (%s) is listed, but does not differ", intended.names, intended.why)
			}
		}
		for name, values := range found {
			t.Errorf("%s: %s", name, values)
		}
	})
}

func TestEveryStandardAgreesWithClang(t *testing.T) {
	for _, name := range strings.Fields("c89 c99 c11 c17 c23 gnu89 gnu99 gnu11 gnu17 gnu23") {
		d := dialect.Default()
		if err := d.SetStandard(name); err != nil {
			t.Fatal(err)
		}
		compareWithClang(t, "-std="+name, d, Options{})
	}
}

func TestDialectSwitchesAgreeWithClang(t *testing.T) {
	for flag, apply := range map[string]func(*dialect.Dialect){
		"-fno-blocks":     func(d *dialect.Dialect) { d.Blocks = false },
		"-fdefer-ts":      func(d *dialect.Dialect) { d.Defer = true },
		"-fgnu89-inline":  func(d *dialect.Dialect) { d.GNU89Inline = true },
		"-funsigned-char": func(d *dialect.Dialect) { d.UnsignedChar = true },
		"-ffreestanding":  func(d *dialect.Dialect) { d.Freestanding = true },
	} {
		d := dialect.Default()
		apply(&d)
		compareWithClang(t, flag, d, Options{})
	}
}

func TestOptionsAgreeWithClang(t *testing.T) {
	for flags, options := range map[string]Options{
		"-O2 -fpic -fstack-protector":        {Optimize: 2, PICLevel: 1, StackProtector: 1},
		"-Os -fPIC -fstack-protector-strong": {OptimizeSize: true, PICLevel: 2, StackProtector: 2},
		"-fpie -fstack-protector-all":        {PICLevel: 1, PIELevel: 1, StackProtector: 3},
		"-fPIE -pthread":                     {PIELevel: 2, Pthread: true},
		"-ffast-math":                        {FastMath: true},
		"-fexceptions":                       {Exceptions: true},
	} {
		compareWithClang(t, flags, dialect.Default(), options)
	}
}

func TestEveryTargetAgreesWithClang(t *testing.T) {
	for _, name := range target.Names() {
		platform, options := lookup(t, name), Options{}
		if platform.OS == target.MacOS {
			options = Options{PICLevel: 2, StackProtector: 1, NoMathErrno: true} // the command's defaults there
		}
		compareTargetWithClang(t, platform, "", dialect.Default(), options)
	}
}

func TestPredefinedAllocatesOnlyItsResult(t *testing.T) {
	platform, d := x86Target(t), dialect.Dialect{Standard: dialect.C23, GNU: true, Blocks: true}
	if count := testing.AllocsPerRun(10, func() { Predefined(platform, &d, Options{PIELevel: 2}) }); count != 1 {
		t.Errorf("%v allocations, want 1", count)
	}
}

func BenchmarkPredefined(b *testing.B) {
	platform, d := x86Target(b), dialect.Default()
	for b.Loop() {
		Predefined(platform, &d, Options{PIELevel: 2})
	}
}
