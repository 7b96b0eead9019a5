package target

import (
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
