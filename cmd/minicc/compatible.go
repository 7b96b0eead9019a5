package main

// What builds pass because gcc or clang takes it: tuning flags, and the flags of precompiled headers.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"minicc/diag"
	"minicc/internal/driver"
)

func precompiledOptions() []option {
	return []option{
		{"-include-pch", separate, "FILE",
			"Begin with the precompiled header FILE, by reading again what it was made from.",
			text(func(c *command) *string { return &c.Precompiled })},
		{"-Xclang", separate, "ARGUMENT",
			"Take -emit-pch, -include-pch, -include or -fno-pch-timestamp, as CMake spells them. Any other is refused.",
			(*command).addClangArgument},
	}
}

// tuningOptions are those of gcc's that clang 22 warns of and ignores.
func tuningOptions() []option {
	return []option{
		{"-fbranch-count-reg -fcaller-saves -fdefer-pop -fdevirtualize -fexpensive-optimizations -ffloat-store " +
			"-fgcse -fgcse-after-reload -fgcse-las -fgcse-sm -finline-functions-called-once -finline-small-functions " +
			"-fipa-cp -fivopts -fkeep-inline-functions -fmerge-constants -fmodulo-sched " +
			"-fmodulo-sched-allow-regmoves " +
			"-fpeel-loops -fprefetch-loop-arrays -fprofile-correction -fprofile-values -frename-registers " +
			"-freorder-blocks -fschedule-insns -fschedule-insns2 -fsignaling-nans -fsingle-precision-constant " +
			"-fstrength-reduce -ftracer -ftree-dce -ftree-ter -ftree-vrp -funit-at-a-time -funroll-all-loops " +
			"-funsafe-loop-optimizations -funswitch-loops -fuse-linker-plugin -fvariable-expansion-in-unroller " +
			"-fvect-cost-model -fweb -fwhole-program", bare | negated, "",
			"These tune gcc, as do their -fno- forms. As in clang, each gets the warning " +
				"ignored-optimization-argument.",
			(*command).warnTuning},
		{"-falign-jumps -falign-labels -finline-limit", bare | equals | negated, "N", "So do these.",
			(*command).warnTuning},
		{"-specs", equals, "FILE", "This configures gcc, and gets the warning unused-command-line-argument.",
			(*command).warnUnused},
		{"-fstack-check -fnon-call-exceptions -fno-eliminate-unused-debug-types -fbounds-check -fno-bounds-check " +
			"-time -fmudflap -fmudflapth -muclibc", bare, "",
			"Only gcc does what these ask, and they get that warning too.", (*command).warnUnused},
		{"-fwhole-file -fno-whole-file -static-libgfortran", bare, "", "These are for Fortran, and get it too.",
			(*command).warnUnused},
		{"-fcheck", equals, "CHECKS", "So does this.", (*command).warnUnused},
		{"-funsigned-bitfields -fsigned-bitfields", bare, "",
			"As in clang, a plain bit-field is always signed. If the last asks otherwise, it gets the warning " +
				"option-ignored.", (*command).warnOfBitFields},
	}
}

func (c *command) warnTuning(a argument) error {
	text := "optimization flag '" + a.String() + "' is not supported" // CMake looks for these words
	c.Remarks = append(c.Remarks, driver.Remark{Warning: diag.IgnoredOptimization, Text: text})
	return nil
}

func (c *command) warnUnused(a argument) error {
	text := "'" + a.String() + "' is unused, because only gcc reads it"
	c.Remarks = append(c.Remarks, driver.Remark{Warning: diag.UnusedArgument, Text: text})
	return nil
}

func (c *command) warnOfBitFields(a argument) error {
	const text = "'-funsigned-bitfields' is not supported: a plain bit-field stays signed"
	remark := driver.Remark{Warning: diag.IgnoredOption, Text: text}
	c.Remarks = slices.DeleteFunc(c.Remarks, func(other driver.Remark) bool { return other == remark })
	if a.name == "-funsigned-bitfields" {
		c.Remarks = append(c.Remarks, remark)
	}
	return nil
}

// addClangArgument takes one word of an option of clang's front end. A value has an -Xclang of its own.
func (c *command) addClangArgument(a argument) error {
	waiting := c.clangOption
	c.clangOption = ""
	switch {
	case waiting == "-include-pch":
		c.Precompiled = a.value
	case waiting == "-include":
		c.Compiler.Includes = append(c.Compiler.Includes, a.value)
	case a.value == "-include-pch", a.value == "-include":
		c.clangOption = a.value
	case a.value == "-emit-pch":
		c.Precompile = true
	case a.value != "-fno-pch-timestamp": // a precompiled header has none
		return refuse(c, a)
	}
	return nil
}

func (c *command) checkClangArguments() error {
	if c.clangOption != "" {
		return errors.New("'-Xclang " + c.clangOption + "' needs -Xclang and a value after it")
	}
	return nil
}

// requireUTF8 takes the one character set that there is, for source and for strings.
func requireUTF8(_ *command, a argument) error {
	if !strings.EqualFold(a.value, "UTF-8") && !strings.EqualFold(a.value, "UTF8") {
		return fmt.Errorf("unsupported option '%s': the only character set is UTF-8", a)
	}
	return nil
}

// passToLLVM passes -mllvm on as two words, which is all that an old back end knows.
func passToLLVM(c *command, a argument) error {
	return passToCompile(c, argument{a.name, a.value, separate})
}
