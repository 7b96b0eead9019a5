package main

// A command line is read in two steps. Each option is applied in turn, and notes what it says. Then what depends on
// the target or on several options is settled, and the result goes to the driver.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"minicc"
	"minicc/internal/driver"
)

// lastSourceDate is the end of the year 9999, the last that __DATE__ can spell.
const lastSourceDate = 253402300799

// A command is what the options so far have said.
type command struct {
	driver.Invocation
	streams driver.Streams

	language driver.Language // from -x, for the inputs after it
	action   cli.ActionFunc  // replaces compiling, for an option that asks a question
	failure  error           // of the option that could not be applied

	runsProgram      bool // minicc run
	programArguments []string
	describing

	// These bear on one another, so settleCode joins them.
	unwindTables, noAsynchronousTables bool
	integersWrap, pointersWrap         bool
	noInline, noInlineFunctions        bool
	dropsOneBuiltin                    bool

	includePrefix       string
	prefixedDirectories []string // of -iwithprefixbefore

	instrumentation

	floatingFlags []argument // with each -Ofast among them
	optimizesFast bool       // the last -O is -Ofast

	words []string // the whole command line
	slicing

	given          []argument // each option and input, in order
	recordsFlags   bool       // -grecord-gcc-switches
	recordsCommand bool       // -frecord-gcc-switches
	clangOption    string     // after -Xclang, until its value comes
}

// run carries out one command line.
func run(ctx context.Context, host driver.Host, arguments []string, streams driver.Streams) error {
	c := &command{streams: streams, words: arguments}
	c.Host = host
	return c.read(ctx, c.act)
}

// read applies the options, and then acts.
func (c *command) read(ctx context.Context, act cli.ActionFunc) error {
	c.Compiler = minicc.DefaultOptions()
	c.CodeFlags = []string{"-fPIE"} // the back end's own default varies

	table := optionTable()
	var arguments []string
	arguments, c.programArguments, c.runsProgram = splitRun(table, c.takeSubcommand(c.words))
	line, err := split(c, table, arguments)
	if err != nil {
		return err
	}
	c.ArgumentFiles = line.files
	app := &cli.App{
		Name:                  "minicc",
		Flags:                 line.flags,
		Action:                act,
		Writer:                c.streams.Out,
		ErrWriter:             c.streams.Err,
		HideHelp:              true, // the table has --help
		CustomAppHelpTemplate: helpTemplate,
		OnUsageError:          func(_ *cli.Context, err error, _ bool) error { return cmp.Or(c.failure, err) },
		ExitErrHandler:        func(*cli.Context, error) {}, // only main exits
	}
	return app.RunContext(ctx, append([]string{app.Name}, line.arguments...))
}

func (c *command) act(ctx *cli.Context) error {
	if err := c.SettleTarget(); err != nil {
		return err
	}
	if c.needsSecondReading() {
		architecture, _, _ := strings.Cut(c.Compiler.Target, "-")
		one := c.forArchitecture(architecture)
		return one.read(ctx.Context, one.act)
	}
	if c.action != nil {
		return c.action(ctx)
	}
	if err := c.settle(); err != nil {
		return err
	}
	if len(c.Apple.Architectures) > 1 {
		c.Apple.Slice = c.slice
	}
	if c.runsProgram {
		return c.buildAndRun(ctx)
	}
	return driver.Run(ctx.Context, &c.Invocation, c.streams)
}

// settle joins what the options have said, once the target is known.
func (c *command) settle() error {
	if c.Compiler.ListsMissingHeaders && c.Stage != driver.Scan {
		return errors.New("'-MG' needs -M or -MM")
	}
	isPreprocessed := func(input driver.Input) bool { return input.Language == driver.PreprocessedC }
	if c.Listing.DirectivesOnly && slices.ContainsFunc(c.Inputs, isPreprocessed) {
		return errors.New("no macro of cpp-output is expanded: read the output of '-fdirectives-only' with -x c")
	}
	c.Compiler.IncludeDirs = append(c.Compiler.IncludeDirs, c.prefixedDirectories...)
	for _, step := range []func() error{
		c.checkClangArguments, c.readEnvironment, c.settleDebugging, c.settleEntry, c.settleInstrumentation,
		c.settleDescribing, c.settleApple,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	c.settleCode()
	c.rootDirectories()
	return nil
}

func (c *command) addPrefixedDirectory(a argument) error {
	directories := &c.Compiler.AfterDirs
	if a.name == "-iwithprefixbefore" {
		directories = &c.prefixedDirectories
	}
	*directories = append(*directories, c.includePrefix+a.value)
	return nil
}

// rootDirectories replaces the = that an include directory may begin with.
func (c *command) rootDirectories() {
	o := &c.Compiler
	root := cmp.Or(o.HeaderSysroot, o.Sysroot)
	lists := [][]string{o.QuoteDirs, o.IncludeDirs, o.SystemDirs, o.AfterDirs, o.SystemFrameworkDirs}
	for _, directories := range lists {
		for i, directory := range directories {
			if rest, found := strings.CutPrefix(directory, "="); found && root != "" {
				directories[i] = filepath.Join(root, rest)
			}
		}
	}
}

func (c *command) readEnvironment() error {
	for _, directory := range filepath.SplitList(os.Getenv("CPATH")) {
		c.Compiler.IncludeDirs = append(c.Compiler.IncludeDirs, cmp.Or(directory, "."))
	}
	for _, directory := range filepath.SplitList(os.Getenv("C_INCLUDE_PATH")) {
		c.Compiler.SystemDirs = append(c.Compiler.SystemDirs, cmp.Or(directory, "."))
	}
	if text := os.Getenv("SOURCE_DATE_EPOCH"); text != "" {
		seconds, err := strconv.ParseInt(text, 10, 64)
		if err != nil || seconds < 0 || seconds > lastSourceDate {
			return fmt.Errorf("SOURCE_DATE_EPOCH is '%s': it must be a number of seconds from 0 to %d", text,
				lastSourceDate)
		}
		c.Compiler.Time = time.Unix(seconds, 0).UTC()
	}
	return nil
}
