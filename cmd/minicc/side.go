package main

// The options that ask for a file or a report beside the output.

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"minicc/codegen"
	"minicc/internal/driver"
)

func sideOptions() []option {
	wantRecord := toggle(func(c *command) *bool { return &c.Sides.Record.Wanted })
	return []option{
		{"-save-temps", bare | equals, "PLACE",
			"Keep each input's .i, .ll, .s and .o files: in the current directory or, with obj, beside the output.",
			(*command).saveSteps},
		{"-H", bare, "", "Show each header that is read, after a dot for each level.",
			both(toggle(func(c *command) *bool { return &c.Compiler.ListsInclusions }), passToAssembler)},
		{"-MJ", joined | separate, "FILE",
			"Write each input's entry of a compilation database to FILE, with a comma after it.",
			text(func(c *command) *string { return &c.Sides.Entry })},
		{"-ftime-report", bare, "", "Show the time that each step takes, and that of LLVM's passes.",
			both(toggle(func(c *command) *bool { return &c.ReportsTimes }), passToCompile)},
		{"-fstack-usage", bare, "", "Write the size of each function's frame to a .su file.",
			toggle(func(c *command) *bool { return &c.Sides.StackUsage })},
		{"-fsave-optimization-record -fno-save-optimization-record", bare | equals, "FORMAT",
			"Write the remarks of LLVM's passes to a .opt.yaml file. The only FORMAT is yaml.",
			(*command).saveRecord},
		{"-foptimization-record-file", equals, "FILE", "Write them to FILE.",
			both(text(func(c *command) *string { return &c.Sides.Record.File }), wantRecord)},
		{"-foptimization-record-passes", equals, "REGEX", "Write only those of the passes that match.",
			both(text(func(c *command) *string { return &c.Sides.Record.Passes }), wantRecord)},
	}
}

func (c *command) saveSteps(a argument) error {
	a.value = cmp.Or(a.value, "cwd")
	c.Sides.Steps = driver.InCurrentDirectory
	if a.value == "obj" {
		c.Sides.Steps = driver.BesideOutput
	}
	return oneOf("cwd obj")(c, a)
}

func (c *command) saveRecord(a argument) error {
	c.Sides.Record.Wanted = a.enabled()
	a.value = cmp.Or(a.value, "yaml")
	return oneOf("yaml")(c, a)
}

func (c *command) splitDebugging(a argument) error {
	a.value = cmp.Or(a.value, "split")
	c.Sides.KeepsSplit = a.value == "single"
	c.Compiler.Code.DebugForm = codegen.DebugWhole
	if a.enabled() {
		c.Compiler.Code.DebugForm = codegen.DebugSplit
	}
	return oneOf("split single")(c, a)
}

// settleEntry spells the command for a tool that is built on clang, in which blocks are off and the target is its own.
func (c *command) settleEntry() error {
	if c.Sides.Entry == "" {
		return nil
	}
	self, err := os.Executable()
	words := []string{self, "--target=" + c.Compiler.Triple(), "-fblocks"}
	notForClang := []string{inputName, "-o", "-x", "-l", "-Wl,", "-Xlinker", "-fbackend", "-fkeep-static-functions",
		"-fno-keep-static-functions", "-include-pch", "-Xclang", "-include"}
	for _, a := range c.given {
		if !strings.HasPrefix(a.name, "-M") && !slices.Contains(notForClang, a.name) {
			words = append(words, a.words()...)
		}
	}
	c.Sides.EntryCommand = words
	return err
}
