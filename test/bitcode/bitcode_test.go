// Package bitcode_test holds package bitcode to what LLVM reads and writes.
package bitcode_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"minicc/bitcode"
	"minicc/ir"
	"minicc/test/internal/tools"
	"minicc/test/roundtrip"
)

const (
	program       = "testdata/program.c"
	programOutput = "10 8 12.0 6 4 4\n"
)

func tool(name string, version roundtrip.LLVM) string { return fmt.Sprintf("%s-%d", name, version) }

// forVersions runs a test with LLVM 19 and 22, and with each other version from some one on that is installed.
func forVersions(t *testing.T, oldest roundtrip.LLVM, test func(*testing.T, roundtrip.LLVM)) {
	for version := oldest; version <= 22; version++ {
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			for _, name := range []string{"clang", "llvm-dis"} {
				_, err := exec.LookPath(tool(name, version))
				if err != nil && version != 19 && version != 22 {
					t.Skip(err)
				}
			}
			t.Parallel()
			test(t, version)
		})
	}
}

func check(t *testing.T, what string, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%s: %v", what, err)
	}
}

func encode(t *testing.T, m *ir.Module) []byte {
	t.Helper()
	var data bytes.Buffer
	check(t, "writing", bitcode.Write(&data, m))
	return data.Bytes()
}

func encodeText(t *testing.T, text string) []byte {
	t.Helper()
	m, err := ir.Parse("input.ll", []byte(text))
	check(t, "parsing", err)
	return encode(t, m)
}

// checkRead reads LLVM's bitcode, and compares both the text and the bitcode that come of it.
func checkRead(t *testing.T, version roundtrip.LLVM, data string) {
	t.Helper()
	m, err := bitcode.Read([]byte(data))
	check(t, "reading", err)
	var text bytes.Buffer
	_, err = m.WriteTo(&text)
	check(t, "printing", err)
	check(t, "read and printed", version.Compare([]byte(data), text.Bytes()))
	check(t, "read and written", version.Compare([]byte(data), encode(t, m)))
}

func TestEveryRecord(t *testing.T) {
	for _, oldest := range []roundtrip.LLVM{15, 16, 22} {
		name := fmt.Sprintf("llvm%d.ll", oldest)
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile(filepath.Join("../../bitcode/testdata", name))
			check(t, "the sample", err)
			data := encodeText(t, string(text))
			forVersions(t, oldest, func(t *testing.T, version roundtrip.LLVM) {
				check(t, "parsed and written", version.Compare(text, data))
				checkRead(t, version, tools.Pipe(t, text, tool("llvm-as", version)))
			})
		})
	}
}

func TestClangsBitcode(t *testing.T) {
	forVersions(t, 15, func(t *testing.T, version roundtrip.LLVM) {
		for _, flags := range [][]string{
			{tools.X86_64.Flag(), "-O0", "-g3", "-fno-discard-value-names", "-frounding-math"},
			{tools.AArch64.Flag(), "-O2", "-g", "-flto=thin"},
			{tools.RISCV64.Flag(), "-O3", "-ffast-math", "-flto"},
		} {
			command := append([]string{tool("clang", version), "-c", "-emit-llvm", program, "-o", "-"}, flags...)
			checkRead(t, version, tools.Run(t, command...))
		}
	})
}

func TestEveryVersionRunsMiniccsBitcode(t *testing.T) {
	text := tools.Run(t, tools.Minicc(t), "-S", "-emit-llvm", "-g", program, "-o", "-")
	data := encodeText(t, text)
	forVersions(t, 15, func(t *testing.T, version roundtrip.LLVM) {
		check(t, "parsed and written", version.Compare([]byte(text), data))
		file := tools.WriteFile(t, t.TempDir(), "program.bc", string(data))
		checkRuns(t, tool("clang", version), "-w", file)
	})
}

func checkRuns(t *testing.T, link ...string) {
	t.Helper()
	executable := filepath.Join(t.TempDir(), "program")
	tools.Run(t, append(link, "-o", executable)...)
	if got := tools.Run(t, executable); got != programOutput {
		t.Errorf("%s: the program prints %q, want %q", link, got, programOutput)
	}
}

// These tools load a module lazily, or want the symbol table that it does not have.
func TestLinkersAndArchivers(t *testing.T) {
	directory := t.TempDir()
	text := tools.Run(t, "clang-22", "-S", "-emit-llvm", "-O1", "-g", program, "-o", "-")
	file := tools.WriteFile(t, directory, "program.bc", string(encodeText(t, text)))

	linked, archive := filepath.Join(directory, "linked.bc"), filepath.Join(directory, "program.a")
	tools.Run(t, "llvm-link-22", file, "-o", linked)
	checkRuns(t, "clang-22", linked)

	tools.Run(t, "llvm-ar-22", "rcs", archive, file)
	symbols := tools.Run(t, "llvm-nm-22", "--print-armap", archive)
	for _, want := range []string{"interpret in program.bc", " T main", " U printf"} {
		if !strings.Contains(symbols, want) {
			t.Errorf("the archive lacks %q:\n%s", want, symbols)
		}
	}
	checkRuns(t, "clang-22", "-flto", "-fuse-ld=lld", archive)
}
