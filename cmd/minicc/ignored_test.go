package main

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

// ignoredFlags is all that the command accepts and does nothing about, with the reason why that is right.
var ignoredFlags = []struct{ flags, reason string }{
	{"-fno-openmp -fno-stack-check -fno-non-call-exceptions -fno-debug-types-section " +
		"-fno-auto-profile",
		"each turns off what cannot be turned on"},
	{"-fno-cx-fortran-rules -fextended-identifiers -fdwarf2-cfi-asm -fno-cx-limited-range",
		"each turns on what cannot be turned off"},
	{"-fno-finite-loops", "no loop is assumed to end"},
	{"-feliminate-unused-debug-types -feliminate-unused-debug-symbols", "only what is used is described"},
	{"-fcx-limited-range -fcx-fortran-rules -ffinite-loops",
		"they permit results that are less exact, and demand none"},
	{"-fforce-addr -fno-var-tracking -fsched-interblock -fno-dwarf2-cfi-asm -mglibc",
		"they tune gcc, and clang takes them in silence"},
	{"-fdebug-types-section", "as in clang, only the types of C++ can be shared in that way"},
	{"-fpch-preprocess", "a precompiled header is always read as text"},
	{"-fno-working-directory", "no line marker names the directory"},
	{"-fno-merge-all-constants", "each named constant has an address of its own"},
	{"-fstandalone-debug -fno-eliminate-unused-debug-symbols", "debug information always has whole types"},
	{"-floop-interchange -fno-loop-interchange -mvzeroupper -mno-vzeroupper", "they change only how fast code runs"},
	{"-minline-all-stringops -mskip-rax-setup -mno-skip-rax-setup", "they too change only how fast code runs"},
	{"-mrecip", "it permits results that are less exact, and demands none"},
	{"-fmerge-all-constants", "it permits sharing addresses, on which no program can rely"},
	{"-frtti -fno-rtti -fvisibility-inlines-hidden -fno-threadsafe-statics -fstrict-enums -fno-strict-enums " +
		"-nostdinc++ -static-libstdc++ -fcheck-new -fno-check-new -fdevirtualize-speculatively " +
		"-fno-devirtualize-speculatively -fpch-instantiate-templates -fno-pch-instantiate-templates " +
		"-ftemplate-depth -fconstexpr-depth -fpermissive -fno-elide-type -ffor-scope", "they concern C++ alone"},
	{"-fcomment-block-commands", "no warning reads a comment's commands"},
	{"-fmodule-map-file", "modules cannot be turned on"},
	{"-pipe -no-canonical-prefixes", "they concern how gcc and clang start their own parts"},
	{"-no-cpp-precomp", "it turns off a preprocessor that Apple no longer has"},
	{"-mdynamic-no-pic", "it permits code for a fixed address, and demands none"},
	{"-frandom-seed", "no name in the output is random"},
	{"-fident -fno-ident -Qy -Qn", "they concern a comment that is not loaded with the program"},
	{"-fdiagnostics-show-option -fno-caret-diagnostics -fansi-escape-codes -fmessage-length -fmacro-backtrace-limit " +
		"-fshow-column -fno-show-column -fno-diagnostics-show-option -fdiagnostics-show-line-numbers -ftabstop " +
		"-fdiagnostics-show-location -fno-diagnostics-show-line-numbers -fdiagnostics-parseable-fixits",
		"they change only the look of a message"},
}

// ignoredValues are the values with which an option that otherwise acts does nothing.
var ignoredValues = []struct{ flags, reason string }{
	{"--param=max-inline-insns-single=500", "it tunes gcc's optimiser"},
	{"-m64 -m80387 -mhard-float -mfpmath=sse -mcmodel=small -mabi=sysv -masm=att", "they describe the baseline"},
	{"-mlong-double-80 -mieee-fp -mno-3dnow -mtls-direct-seg-refs", "so do these"},
	{"-mno-soft-float -mno-iamcu -mno-rtd -mno-stack-arg-probe", "and these"},
	{"-fexcess-precision=standard -fexcess-precision=fast",
		"only _Float16 has excess precision, and a cast or an assignment always drops it"},
	{"-mtune=native", "scheduling changes no result"},
	{"-finput-charset=UTF-8 -fexec-charset=utf-8", "both character sets are always UTF-8"},
	{"-funswitch-loops -fno-gcse -finline-limit=9 -falign-jumps=8 -falign-loops",
		"they tune gcc, and a warning says so"},
	{"-specs=hardened", "only gcc can read the file, and a warning says so"},
	{"-fmudflap -fmudflapth -muclibc", "clang does not read them either, and a warning says so"},
	{"-fcheck=bounds -fwhole-file -fno-whole-file -static-libgfortran", "they concern Fortran, and a warning says so"},
	{"-fsigned-bitfields -funsigned-bitfields", "a plain bit-field is signed as in clang, and a warning says so"},
	{"-mstack-arg-probe", "as in clang, it concerns only Windows"},
}

func TestEachIgnoredFlagHasAReason(t *testing.T) {
	var listed, ignored []string
	for _, entry := range ignoredFlags {
		listed = append(listed, strings.Fields(entry.flags)...)
	}
	for s := range optionTable().spellings() {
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
	flags := []string{"--target=x86_64-linux-gnu", "-O2", "-g", "-S", "-emit-llvm", "-o", "-",
		"../../examples/shapes.c"}
	before := askMinicc(t, flags)
	for _, entry := range slices.Concat(ignoredFlags, ignoredValues) {
		for flag := range strings.FieldsSeq(entry.flags) {
			if _, _, used := optionTable().longestMatch(flag); used == 0 {
				flag += "=9"
			}
			flags = append(flags, flag)
		}
	}
	if askMinicc(t, flags) != before {
		t.Error("a flag that is listed as ignored has an effect")
	}
}
