package target

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minicc/internal/words"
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
	const cpuinfo = "processor\t: 0\nflags\t\t: fpu pni sse4_1 avx512_vnni\nvmx flags\t: sha\n\n" +
		"processor\t: 1\nflags\t\t: abm\n"
	got := selected(t, "no-sse4.1 arch=native", cpuinfo).Features
	if got != "+cx8,+fxsr,+mmx,+sse,+sse2,+x87,+sse3,+ssse3,-sse4.1" {
		t.Errorf("the features are %s", got)
	}
	if got := selected(t, "arch=native", cpuinfo).Enabled; !got.Has(AVX512VNNI|AVX2) || got&(SHA|LZCNT) != 0 {
		t.Errorf("the features are %b", got)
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
	for text, want := range map[string]FeatureSet{
		"+crc": ArmCRC, "arch=armv8.1-a+nolse": Armv8_1 | ArmCRC | ArmRDM, "crc,+crypto": ArmCRC | ArmAES | ArmSHA2,
	} {
		if p, err := machine.ParseAttribute(text); err != nil || p.Enabled != machine.Enabled|want {
			t.Errorf("%s: got %v, %v", text, p, err)
		}
	}
	if _, err := machine.ParseAttribute("+avx2"); err == nil {
		t.Error("+avx2 is accepted")
	}
}

func TestEveryBackEndTakesTheProcessorFlags(t *testing.T) {
	var x86, aarch64 []string
	features, _ := architectureNamed("x86_64").Choices()
	for _, feature := range features {
		if architectureNamed("x86_64").feature(feature).since > 0 {
			continue
		}
		x86 = append(x86, feature)
		if !words.Has("sse sse2 x87", feature) {
			x86 = append(x86, "no-"+feature)
		}
	}
	extensions, _ := architectureNamed("aarch64").Choices()
	extensions = extensions[2:] // the first two are always on
	extensions = slices.DeleteFunc(extensions, func(name string) bool {
		return architectureNamed("aarch64").feature(name).since > 0
	})
	aarch64 = append(aarch64, "arch=armv8.8-a+"+strings.Join(extensions, "+"), "branch-protection=pac-ret+bti")
	aarch64 = append(aarch64, "cpu=neoverse-n2+rdma+no"+strings.Join(extensions, "+no"))
	for triple, flags := range map[string][]string{
		"x86_64-linux-gnu":  x86,
		"aarch64-linux-gnu": aarch64,
		"riscv64-linux-gnu": {"arch=rv64gv_zicsr_zifencei_zba_zbb_zbc_zbs_zk_zfh_zvl256b1p0"},
	} {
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

func TestRISCVRefusesWhatClangDoes(t *testing.T) {
	for text := range strings.FieldsSeq("rv64i2p0mafd rv64g2p0 rv64gc_ rv64gc__zba rv64gc_zba2p0 rv64gc_zba1p1 " +
		"rv64gc_zbq rv64gcp rva22u64v rva21u64 rv64gc_zvl256b rv64gc_zfinx rv64 rv64mafd rv32gc rv64gc_1p0") {
		machine, _ := Lookup("riscv64-linux-gnu")
		if machine.Select([]string{"arch=" + text}, "", 0) == nil {
			t.Errorf("%s is accepted", text)
		}
		clang := exec.Command("clang-22", "--target=riscv64-linux-gnu", "-march="+text, "-c", "-xc", "-", "-o-")
		if text != "rv32gc" && clang.Run() == nil {
			t.Errorf("clang accepts %s", text)
		}
	}
}

// A feature that the processor lacks would let LLVM choose an illegal instruction, and may have no macro to show it.
func TestNoProcessorHasMoreThanInClang(t *testing.T) {
	for triple, flag := range map[string]string{"x86_64-linux-gnu": "arch=", "aarch64-linux-gnu": "cpu="} {
		baseline, _ := Lookup(triple)
		for _, m := range baseline.models {
			if m.isVersion {
				continue
			}
			clang := exec.Command("clang-22", "--target="+triple, "-m"+flag+m.name, "-S", "-emit-llvm",
				"-xc", "-", "-o-")
			clang.Stdin = strings.NewReader("void f(void) {}")
			module, err := clang.Output()
			if err != nil {
				t.Fatalf("%s: %v", m.name, err)
			}
			theirs := strings.ReplaceAll(string(module), `"`, ",")
			has := baseline.apply(m.has, nil)
			for _, f := range baseline.features {
				if has&f.bit != 0 && !strings.Contains(theirs, ",+"+f.name+",") {
					t.Errorf("%s has %s", m.name, f.name)
				}
			}
		}
	}
}
