package target

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func selected(t *testing.T, flags, cpuinfo string) *Target {
	t.Helper()
	machine, err := Lookup("x86_64-linux-gnu")
	if err == nil {
		machine.IsNative = true
		err = machine.Select(strings.Fields(flags), cpuinfo, 0)
	}
	if err != nil {
		t.Fatalf("%s: %v", flags, err)
	}
	return machine
}

func TestTheWidestVectorFollowsTheFlags(t *testing.T) {
	for flags, want := range map[string]int64{
		"sse4.2":                      16,
		"fma":                         32,
		"avx2 no-avx2":                32,
		"avx2 no-ssse3":               16,
		"no-avx avx2":                 32,
		"no-avx arch=haswell":         16,
		"avx512vl":                    64,
		"arch=x86-64-v4 no-avx512vl":  64,
		"arch=x86-64-v4 no-fma":       32,
		"arch=x86-64-v4 arch=nehalem": 16,
	} {
		if got := selected(t, flags, "").VectorRegisterSize; got != want {
			t.Errorf("%s: %d bytes, want %d", flags, got, want)
		}
	}
}

func TestNativeReadsTheFirstProcessor(t *testing.T) {
	const cpuinfo = "processor\t: 0\nflags\t\t: fpu pni sse4_1 avx512_vnni\nvmx flags\t: sha\n\nprocessor\t: 1\nflags\t\t: abm\n"
	features := selected(t, "no-sse4.1 arch=native", cpuinfo).Features
	if !strings.Contains(features, "+sse3,+sse4.1,+avx512vnni,+cx8") || !strings.HasSuffix(features, "-sse4.1") {
		t.Errorf("the features are %s", features)
	}
	if features := selected(t, "arch=native arch=core2", cpuinfo).Features; strings.Contains(features, "sse4") {
		t.Errorf("a later -march leaves %s", features)
	}
}

func TestExtensionsInTheAttribute(t *testing.T) {
	machine, err := Lookup("aarch64-linux-gnu")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{"+crc": ",+crc", "arch=armv8-a+crc+nolse": ",+crc,-lse", "crc,+aes": ",+crc,+aes"} {
		if _, features, err := machine.ParseAttribute(text); err != nil || features != machine.Features+want {
			t.Errorf("%s: got %s, %v", text, features, err)
		}
	}
	if _, _, err := machine.ParseAttribute("+avx2"); err == nil {
		t.Error("+avx2 is accepted")
	}
}

func TestEveryBackEndTakesTheProcessorFlags(t *testing.T) {
	var x86, aarch64 []string
	for feature := range strings.FieldsSeq(x86Features) {
		x86 = append(x86, feature)
		if !hasWord("sse sse2 x87", feature) {
			x86 = append(x86, "no-"+feature)
		}
	}
	extensions := strings.Fields(aarch64Linux().knownFeatures)
	aarch64 = append(aarch64, "arch=armv8.8-a+"+strings.Join(extensions, "+"), "branch-protection=pac-ret+bti")
	aarch64 = append(aarch64, "cpu=neoverse-n2+no"+strings.Join(extensions, "+no"))
	for triple, flags := range map[string][]string{"x86_64-linux-gnu": x86, "aarch64-linux-gnu": aarch64} {
		machine, err := Lookup(triple)
		if err == nil {
			err = machine.Select(flags, "", 0)
		}
		if err != nil {
			t.Fatal(err)
		}
		old, _ := filepath.Glob("/usr/bin/clang-1[4-9]")
		recent, _ := filepath.Glob("/usr/bin/clang-2[0-2]")
		backEnds := append(old, recent...)
		if len(backEnds) == 0 {
			t.Fatal("no clang is installed")
		}
		for _, backEnd := range backEnds {
			arguments := []string{"--target=" + triple, "-E", "-xassembler-with-cpp", "-"}
			arguments = append(arguments, machine.ProcessorFlags...)
			if output, err := exec.Command(backEnd, arguments...).CombinedOutput(); err != nil {
				t.Errorf("%s: %v\n%s", backEnd, err, output)
			}
		}
	}
}
