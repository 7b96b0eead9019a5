package macos

// These programs are linked as Mach-O files, and not run.

import (
	"debug/macho"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minicc/test/internal/tools"
)

// symbols lists what a linked file imports, which of those are weak, and what it exports.
func symbols(t *testing.T, path string) (list []string) {
	const external, private, weakReference = 0x01, 0x10, 0x40
	file, err := macho.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	for _, symbol := range file.Symtab.Syms {
		switch {
		case symbol.Type&(external|private) != external:
		case symbol.Sect != 0:
			list = append(list, "exports "+symbol.Name)
		case symbol.Desc&weakReference != 0:
			list = append(list, "weakly imports "+symbol.Name)
		default:
			list = append(list, "imports "+symbol.Name)
		}
	}
	slices.Sort(list)
	return list
}

func TestSymbolsAreClangs(t *testing.T) {
	minicc, clang := compilers(t)
	builds := [][]string{{"testdata/dispatch.c"}, {"testdata/dispatch.c", "-O2"}, {"../../examples/shapes.c"}}
	if *isLong {
		sqlite := strings.TrimSpace(tools.Run(t, "../../scripts/sqlite-directory"))
		builds = append(builds, []string{"-dynamiclib", sqlite + "/sqlite3.c"})
	}
	forEachMac(t, func(t *testing.T, _ string, flags []string) {
		for _, build := range builds {
			output := filepath.Join(t.TempDir(), "output")
			link := func(compiler ...string) []string {
				tools.Run(t, slices.Concat(compiler, flags, build, []string{"-o", output})...)
				return symbols(t, output)
			}
			got, want := link(minicc), link(clang...)
			if len(got) == 0 || !slices.Equal(got, want) {
				t.Errorf("%s: minicc's build has\n%q\nand clang's has\n%q", build, got, want)
			}
		}
	})
}

func TestAvailabilityLinksWithoutClangsLibrary(t *testing.T) {
	minicc, _ := compilers(t)
	forEachMac(t, func(t *testing.T, _ string, flags []string) {
		program := filepath.Join(t.TempDir(), "program")
		tools.Run(t, slices.Concat([]string{minicc, "-DASKS", "testdata/dispatch.c", "-g", "-o", program}, flags)...)
		if list := symbols(t, program); !slices.Contains(list, "imports _sysctlbyname") {
			t.Errorf("the program does not ask the kernel: %q", list)
		}
		dump := tools.Run(t, "llvm-dwarfdump-22", "--name=main", program+".dSYM")
		if !strings.Contains(dump, "dispatch.c") {
			t.Errorf("its debug information lacks main:\n%s", dump)
		}
	})
}

func TestCMakeBuildsUniversalFiles(t *testing.T) {
	minicc, _ := compilers(t)
	build := t.TempDir()
	tools.Run(t, "cmake", "-S", "testdata/project", "-B", build, "-DCMAKE_SYSTEM_NAME=Darwin",
		"-DCMAKE_C_COMPILER="+minicc, "-DCMAKE_C_COMPILER_TARGET=arm64-apple-macos", "-DCMAKE_OSX_SYSROOT="+*sdk,
		"-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64", "-DCMAKE_OSX_DEPLOYMENT_TARGET=12.0",
		"-DCMAKE_INSTALL_NAME_TOOL=llvm-install-name-tool-22")
	tools.Run(t, "cmake", "--build", build)

	for name, kind := range map[string]macho.Type{
		"program": macho.TypeExec, "libcounter.dylib": macho.TypeDylib, "libplugin.so": macho.TypeBundle,
	} {
		file, err := macho.OpenFat(filepath.Join(build, name))
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		if parts := file.Arches; len(parts) != 2 || parts[0].Cpu != macho.CpuArm64 || parts[1].Cpu != macho.CpuAmd64 {
			t.Fatalf("%s is not for both Macs", name)
		}
		for _, part := range file.Arches {
			libraries, _ := part.ImportedLibraries()
			wanted := []string{"/opt/counter/libcounter.1.dylib", "/opt/counter/Step.framework/Versions/A/Step"}
			if part.Type != kind || name == "program" && !slices.Equal(libraries[:2], wanted) {
				t.Errorf("%s for %v has the type %v and needs %q", name, part.Cpu, part.Type, libraries)
			}
		}
	}
	if _, err := os.Stat(filepath.Join(build, "Step.framework/Headers/step.h")); err != nil {
		t.Error(err)
	}
	commands := tools.Run(t, "llvm-otool-22", "-l", filepath.Join(build, "program"))
	if !strings.Contains(commands, "minos 12.0") {
		t.Errorf("the program is not for macOS 12:\n%s", commands)
	}
}
