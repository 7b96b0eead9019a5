// These tests hold the native back end's debug information to LLVM's, for the same programs.
package debug_test

import (
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minicc/test/internal/tools"
)

func TestDebugInformation(t *testing.T) {
	minicc := tools.Minicc(t)
	build := func(t *testing.T, backend string, arguments ...string) string {
		output := filepath.Join(t.TempDir(), "output")
		tools.Run(t, append([]string{minicc, "-w", "-fbackend=" + backend, "-o", output}, arguments...)...)
		return output
	}
	choices := [][]string{{"-gdwarf-4"}, {"-gdwarf-5", "-ffunction-sections", "-fno-asynchronous-unwind-tables"}}
	for _, flags := range choices {
		for _, machine := range []tools.Machine{tools.X86_64, tools.AArch64} {
			t.Run(string(machine)+flags[0], func(t *testing.T) {
				for _, source := range []string{"testdata/steps.c", "testdata/types.c"} {
					arguments := append([]string{machine.Flag(), "-c", source}, flags...)
					ours, theirs := build(t, "native", arguments...), build(t, "llvm", arguments...)
					verify(t, ours)
					compare(t, declarations(t, ours), declarations(t, theirs))
				}
			})
		}
		t.Run("gdb"+flags[0], func(t *testing.T) {
			arguments := append([]string{"testdata/steps.c"}, flags...)
			compare(t, steps(t, build(t, "native", arguments...)), steps(t, build(t, "llvm", arguments...)))
		})
	}
	t.Run("two units", func(t *testing.T) {
		both := filepath.Join(t.TempDir(), "both.ll")
		tools.Run(t, minicc, "-w", "-g", "-S", "-emit-llvm", "testdata/steps.c", "testdata/types.c", "-o", both)
		ours, theirs := build(t, "native", "-c", both), build(t, "llvm", "-c", both)
		verify(t, ours)
		compare(t, declarations(t, ours), declarations(t, theirs))
	})
	t.Run("only lines", func(t *testing.T) {
		object := build(t, "native", "-gline-tables-only", "-c", "testdata/steps.c")
		verify(t, object)
		listed := strings.Join(declarations(t, object), "\n")
		if !strings.Contains(listed, "Name=square") || strings.Contains(listed, "Variable") {
			t.Errorf("there must be inlined functions, and no variables:\n%s", listed)
		}
	})
}

func verify(t *testing.T, object string) {
	report := tools.Run(t, "llvm-dwarfdump-22", "--verify", object)
	if strings.Contains(report, "warning") {
		t.Error(report)
	}
}

func compare(t *testing.T, ours, theirs []string) {
	t.Helper()
	const fewest, context = 20, 8
	if len(theirs) < fewest {
		t.Fatalf("too little to compare: %q", theirs)
	}
	same := 0
	for same < min(len(ours), len(theirs)) && ours[same] == theirs[same] {
		same++
	}
	around := func(lines []string) string {
		return strings.Join(lines[max(same-context, 0):min(same+context, len(lines))], "\n")
	}
	if !slices.Equal(ours, theirs) {
		t.Errorf("native:\n%s\n\nLLVM:\n%s", around(ours), around(theirs))
	}
}

// steps returns what gdb shows as it steps through a program.
func steps(t *testing.T, program string) []string {
	script := tools.WriteFile(t, t.TempDir(), "commands", `break main
run
while !finished
  backtrace
  step
end
`)
	output := tools.Run(t, "gdb", "-nx", "-batch", "-iex", "set debuginfod enabled off",
		"-iex", "set disable-randomization off", "-iex", "set debug-file-directory", "-x", script, program)
	return strings.Split(regexp.MustCompile(`0x[0-9a-f]+( in )?`).ReplaceAllString(output, ""), "\n")
}

// declarations returns a line for each function, variable and member, with its scope, its line and its type.
func declarations(t *testing.T, object string) (lines []string) {
	file, err := elf.Open(object)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	data, err := file.DWARF()
	if err != nil {
		t.Fatal(err)
	}
	d := describer{data}
	var scopes []string
	for reader := data.Reader(); ; {
		entry, err := reader.Next()
		if err != nil {
			t.Fatal(err)
		}
		if entry == nil {
			break
		}
		if entry.Tag == 0 {
			scopes = scopes[:len(scopes)-1]
			continue
		}
		text := d.describe(entry)
		isAbstract := entry.Val(dwarf.AttrInline) != nil
		if isAbstract || entry.Tag == dwarf.TagArrayType || entry.Tag == dwarf.TagSubroutineType {
			reader.SkipChildren()
			continue
		}
		if isDeclaration(entry) {
			lines = append(lines, strings.Join(append(scopes, text), " > "))
		}
		if entry.Children {
			scopes = append(scopes, text)
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func isDeclaration(entry *dwarf.Entry) bool {
	return slices.Contains([]dwarf.Tag{
		dwarf.TagSubprogram, dwarf.TagInlinedSubroutine, dwarf.TagVariable, dwarf.TagFormalParameter,
		dwarf.TagUnspecifiedParameters, dwarf.TagMember, dwarf.TagEnumerator,
	}, entry.Tag)
}

type describer struct{ *dwarf.Data }

func (d describer) readerAt(offset dwarf.Offset) (*dwarf.Reader, *dwarf.Entry) {
	reader := d.Reader()
	reader.Seek(offset)
	entry, _ := reader.Next()
	return reader, entry
}

// describe spells out the attributes that do not depend on the machine code, with those of an abstract origin.
func (d describer) describe(entry *dwarf.Entry) string {
	fields := entry.Field
	if offset, found := entry.Val(dwarf.AttrAbstractOrigin).(dwarf.Offset); found {
		_, origin := d.readerAt(offset)
		fields = slices.Concat(fields, origin.Field)
	}
	var words []string
	for _, field := range fields {
		switch field.Attr {
		case dwarf.AttrType:
			words = append(words, "("+d.describeType(field.Val.(dwarf.Offset))+")")
		case dwarf.AttrCount:
			if field.Class != dwarf.ClassConstant {
				field.Val = "variable"
			}
			fallthrough
		case dwarf.AttrName, dwarf.AttrLinkageName, dwarf.AttrDeclLine, dwarf.AttrCallLine, dwarf.AttrExternal,
			dwarf.AttrPrototyped, dwarf.AttrDeclaration, dwarf.AttrEncoding, dwarf.AttrConstValue, dwarf.AttrBitSize,
			dwarf.AttrDataBitOffset, dwarf.AttrDataMemberLoc, dwarf.AttrArtificial:
			words = append(words, fmt.Sprint(field.Attr, "=", field.Val))
		case dwarf.AttrByteSize:
			if entry.Tag != dwarf.TagArrayType {
				words = append(words, fmt.Sprint(field.Val, " bytes"))
			}
		}
	}
	slices.Sort(words)
	return entry.Tag.String() + " " + strings.Join(words, " ")
}

func (d describer) describeType(offset dwarf.Offset) string {
	reader, entry := d.readerAt(offset)
	text := d.describe(entry)
	if entry.Children && (entry.Tag == dwarf.TagArrayType || entry.Tag == dwarf.TagSubroutineType) {
		for child, _ := reader.Next(); child.Tag != 0; child, _ = reader.Next() {
			text += " [" + d.describe(child) + "]"
		}
	}
	return text
}
