package main

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

// ignoredFlags is all that the command accepts and does nothing about, with the reason why that is right.
var ignoredFlags = []struct{ flags, reason string }{
	{"-fsigned-bitfields", "a plain bit-field is signed, and -funsigned-bitfields is refused"},
	{"-fno-trapv -fno-openmp -fno-ms-extensions -fno-short-wchar -fno-pack-struct -fno-stack-check",
		"each turns off what cannot be turned on"},
	{"-finput-charset=UTF-8 -fexec-charset=UTF-8", "both character sets are always UTF-8"},
	{"-fno-merge-all-constants", "each named constant has an address of its own"},
	{"-gcolumn-info -fstandalone-debug", "debug information always has columns and whole types"},
	{"-gno-split-dwarf -gno-pubnames -gno-gnu-pubnames", "those sections are never written"},
	{"-fno-semantic-interposition", "it permits binding calls within a library, and the linker's way is also right"},
	{"-fmerge-all-constants", "it permits sharing addresses, on which no program can rely"},
	{"-fexcess-precision=standard -fexcess-precision=fast",
		"only _Float16 has excess precision, and a cast or an assignment always drops it"},
	{"-frtti -fno-rtti -fvisibility-inlines-hidden -fno-threadsafe-statics -fstrict-enums -fno-strict-enums " +
		"-nostdinc++ -static-libstdc++", "they concern C++ alone"},
	{"-fmodule-map-file", "modules cannot be turned on"},
	{"-pipe -no-canonical-prefixes", "they concern how gcc and clang start their own parts"},
	{"-frandom-seed", "no name in the output is random"},
	{"-fno-ident", "it drops a comment that is not loaded with the program"},
	{"-Qunused-arguments", "no flag gets a warning for being unused by the stage"},
	{"-fdiagnostics-show-option -fno-caret-diagnostics -fansi-escape-codes -fmessage-length -fmacro-backtrace-limit",
		"they change only the look of a message"},
}

// ignoredValues are the values with which an option that otherwise acts does nothing.
var ignoredValues = []struct{ flags, reason string }{
	{"--param=max-inline-insns-single=500", "it tunes gcc's optimiser"},
	{"-m64 -m80387 -mhard-float -mfpmath=sse -mcmodel=small -mabi=sysv -masm=att", "they describe the baseline"},
	{"-mtune=native", "scheduling changes no result"},
	{"-specs=hardened", "only gcc can read the file, and a warning says so"},
}

func TestEachIgnoredFlagHasAReason(t *testing.T) {
	var listed, ignored []string
	for _, entry := range ignoredFlags {
		listed = append(listed, strings.Fields(entry.flags)...)
	}
	for _, s := range spellingsOf(nil) {
		if reflect.ValueOf(s.apply).Pointer() == reflect.ValueOf(ignore).Pointer() {
			ignored = append(ignored, s.name)
		}
	}
	slices.Sort(listed)
	slices.Sort(ignored)
	if !slices.Equal(listed, ignored) {
		t.Errorf("these are ignored:\n%v\nand these have a reason:\n%v", ignored, listed)
	}
}

func TestTheIgnoredFlagsLeaveTheModuleAsItIs(t *testing.T) {
	flags := []string{"--target=x86_64-linux-gnu", "-O2", "-g", "-S", "-emit-llvm", "-o", "-", "../../examples/shapes.c"}
	before := askMinicc(t, flags)
	for _, entry := range slices.Concat(ignoredFlags, ignoredValues) {
		for flag := range strings.FieldsSeq(entry.flags) {
			if flag == "-fmodule-map-file" {
				flag += "=module.modulemap"
			}
			flags = append(flags, flag)
		}
	}
	if askMinicc(t, flags) != before {
		t.Error("a flag that is listed as ignored has an effect")
	}
}
