package main

// The options about debug information.

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"

	"minicc"
	"minicc/codegen"
)

func debugOptions() []option {
	return []option{
		{"-g -g2 -g3 -ggdb -ggdb2 -ggdb3 -glldb -gdwarf", bare, "",
			"Describe lines, scopes, types and variables, in DWARF 4. Macros are not described.",
			setDebug(codegen.DebugFull)},
		{"-g1 -ggdb1 -gmlt -gline-tables-only", bare, "", "Describe only lines and functions.",
			setDebug(codegen.DebugLines)},
		{"-g0 -ggdb0", bare, "", "Describe nothing, as is the default.", setDebug(codegen.DebugNone)},
		{"-gdwarf-2 -gdwarf-3 -gdwarf-4 -gdwarf-5", bare, "", "The same as -g, in that version of DWARF.",
			both(setDebug(codegen.DebugFull), (*command).setDwarfVersion)},
		{"-gsplit-dwarf -gno-split-dwarf", bare | equals, "MODE",
			"With -g, move most of it to a .dwo file or, with single, to sections that the linker leaves out.",
			(*command).splitDebugging},
		{"-gcolumn-info -gno-column-info", bare, "", "Give columns as well as lines, as is the default.",
			toggleOff(func(c *command) *bool { return &c.Compiler.Code.NoColumns })},
		{"-ggnu-pubnames -gno-gnu-pubnames -gpubnames -gno-pubnames", bare, "",
			"Have LLVM list the public names: for the linker's --gdb-index, as split debug information does unasked, " +
				"or in DWARF's own tables.", (*command).setNameTables},
		{"-gz", bare | equals, "FORMAT", "Compress debug information with zlib, zstd or none.", passAlways},
		{"-gdwarf32 -gdwarf64 -gdwarf-aranges -gstrict-dwarf -gno-strict-dwarf", bare, "", "Passed to the back end.",
			passToCompile},
		{"-grecord-gcc-switches -gno-record-gcc-switches -grecord-command-line -gno-record-command-line", bare, "",
			"Add the -O, -f, -g, -m and -std flags to the producer's name, apart from those that hold a path.",
			toggle(func(c *command) *bool { return &c.recordsFlags })},
		{"-fdebug-prefix-map", equals, "OLD=NEW", "Replace the prefix OLD with NEW in debug information.",
			both((*command).addPrefixMap, passToCompile)},
		{"-ffile-prefix-map", equals, "OLD=NEW", "Both -fdebug-prefix-map and -fmacro-prefix-map.",
			both((*command).addPrefixMap, passToCompile)},
		{"-fdebug-compilation-dir -ffile-compilation-dir", equals | separate, "DIR",
			"Name DIR as the current directory in debug information.",
			both(text(func(c *command) *string { return &c.Compiler.Code.Directory }), passToCompile)},
	}
}

func setDebug(level codegen.Debug) action {
	return func(c *command, _ argument) error {
		c.Compiler.Code.Debug = level
		return nil
	}
}

func (c *command) setDwarfVersion(a argument) (err error) {
	c.Compiler.Code.DwarfVersion, err = strconv.Atoi(strings.TrimPrefix(a.name, "-gdwarf-"))
	return err
}

func (c *command) setNameTables(a argument) error {
	switch tables := &c.Compiler.Code.NameTables; a.name {
	case "-ggnu-pubnames":
		*tables = codegen.GNUNameTables
	case "-gpubnames":
		*tables = codegen.DwarfNameTables
	default:
		*tables = codegen.NoNameTables
	}
	return nil
}

func (c *command) addPrefixMap(a argument) error {
	old, replacement, found := strings.Cut(a.value, "=")
	if !found {
		return fmt.Errorf("'%s' lacks the = between the old prefix and the new", a)
	}
	m := minicc.PrefixMap{Old: old, New: replacement}
	if a.name != "-fdebug-prefix-map" {
		c.Compiler.PrefixMaps = append(c.Compiler.PrefixMaps, m)
	}
	if a.name != "-fmacro-prefix-map" {
		c.Compiler.DebugPrefixMaps = append(c.Compiler.DebugPrefixMaps, m)
	}
	return nil
}

// producer adds the flags that -grecord-gcc-switches keeps: none that would tie the output to a directory.
func (c *command) producer() string {
	words := []string{"minicc", minicc.Version}
	for _, a := range c.given {
		shapesCode := a.name == "-std" || a.name[0] == '-' && strings.ContainsAny(a.name[1:2], "Ofgm")
		if shapesCode && !strings.Contains(a.value, "/") {
			words = append(words, a.words()...)
		}
	}
	return strings.Join(words, " ")
}

// commandLine spells the arguments for -frecord-gcc-switches, with a backslash before a space or backslash in one.
func (c *command) commandLine() string {
	line := "minicc"
	escape := strings.NewReplacer(`\`, `\\`, " ", `\ `)
	for _, word := range c.words {
		line += " " + escape.Replace(word)
	}
	return line
}

// settleDebugging does what has to wait until all the options are known.
func (c *command) settleDebugging() (err error) {
	code := &c.Compiler.Code
	if code.Debug == codegen.DebugNone {
		return nil
	}
	c.CodeFlags = append(c.CodeFlags, "-gdwarf-"+strconv.Itoa(cmp.Or(code.DwarfVersion, 4))) // for assembly inputs
	if c.recordsFlags {
		code.Producer = c.producer()
	}
	if code.Directory == "" {
		code.Directory, err = os.Getwd()
	}
	return err
}
