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

// intendedDifferences names every macro on which minicc and clang 22 disagree.
var intendedDifferences = []struct{ names, why string }{
	{`__minicc(_version)?__`, "minicc names itself"},
	{`__VERSION__|__clang_(version|patchlevel)__`, "the version is fixed"},
	{`__FLT_EVAL_METHOD__`, "clang computes it, and leaves it out of -dM"},
	{`__CONSTANT_CFSTRINGS__|__OBJC_BOOL_IS_BOOL`, "Objective-C"},
	{`__(OPENCL_)?MEMORY_SCOPE_\w+`, "OpenCL and scoped atomics"},
	{`__SEG_[FG]S|__seg_[fg]s`, "address spaces"},
	{`__FPCLASS_\w+`, "__builtin_isfpclass"},
}

func defaultTarget(t testing.TB) *target.Target {
	platform, err := target.Lookup("")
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
	arguments := strings.Fields("-dM -E -x c /dev/null --target=x86_64-pc-linux-gnu -fblocks -fno-pic -fasynchronous-unwind-tables " + flags)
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
	t.Run(flags, func(t *testing.T) {
		found := differences(t, Predefined(defaultTarget(t), &d, o), flags)
		for _, intended := range intendedDifferences {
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

// AArch64 differs from x86-64 in just the parts of the data model that are derived here.
func TestAnotherDataModelAgreesWithClang(t *testing.T) {
	platform, d := defaultTarget(t), dialect.Default()
	platform.LongDoubleFormat, platform.UnsignedWchar, platform.MaxAtomicInline = target.Binary128, true, 16
	derived := regexp.MustCompile(`LDBL|WCHAR_(MAX|TYPE|UNSIGNED)|SYNC_COMPARE`)
	for name, values := range differences(t, Predefined(platform, &d, Options{}), "--target=aarch64-linux-gnu") {
		if derived.MatchString(name) {
			t.Errorf("%s: %s", name, values)
		}
	}
}

func TestPredefinedAllocatesOnlyItsResult(t *testing.T) {
	platform, d := defaultTarget(t), dialect.Dialect{Standard: dialect.C23, GNU: true, Blocks: true}
	if count := testing.AllocsPerRun(10, func() { Predefined(platform, &d, Options{PIELevel: 2}) }); count != 1 {
		t.Errorf("%v allocations, want 1", count)
	}
}

func BenchmarkPredefined(b *testing.B) {
	platform, d := defaultTarget(b), dialect.Default()
	for b.Loop() {
		Predefined(platform, &d, Options{PIELevel: 2})
	}
}
