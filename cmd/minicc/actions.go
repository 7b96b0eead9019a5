package main

// What the options of the table do to a command.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"minicc"
	"minicc/diag"
	"minicc/dialect"
	"minicc/internal/driver"
	"minicc/target"
)

type action = func(*command, argument) error

func both(first, second action) action {
	return func(c *command, a argument) error {
		if err := first(c, a); err != nil {
			return err
		}
		return second(c, a)
	}
}

// toggle sets a field, or clears it for the -fno- spelling.
func toggle(field func(*command) *bool) action {
	return func(c *command, a argument) error {
		*field(c) = a.enabled()
		return nil
	}
}

// toggleOff is toggle for a field whose sense is the opposite of the option's.
func toggleOff(field func(*command) *bool) action {
	return func(c *command, a argument) error {
		*field(c) = !a.enabled()
		return nil
	}
}

func text(field func(*command) *string) action {
	return func(c *command, a argument) error {
		*field(c) = a.value
		return nil
	}
}

func list(field func(*command) *[]string) action {
	return func(c *command, a argument) error {
		*field(c) = append(*field(c), a.value)
		return nil
	}
}

// oneOf refuses a value that is not among some words.
func oneOf(words string) action {
	return func(_ *command, a argument) error {
		if allowed := strings.Fields(words); !slices.Contains(allowed, a.value) {
			return fmt.Errorf("unsupported option '%s': %s takes %s", a, a.name, strings.Join(allowed, ", "))
		}
		return nil
	}
}

func stopAt(stage driver.Stage) action {
	return func(c *command, _ argument) error {
		c.Stage = max(c.Stage, stage)
		return nil
	}
}

func ignore(*command, argument) error { return nil }

func refuse(_ *command, a argument) error {
	return fmt.Errorf("unsupported option '%s': minicc cannot honour it, and will not ignore it", a)
}

func refuseBecause(cause string) action {
	return func(_ *command, a argument) error { return fmt.Errorf("unsupported option '%s': %s", a, cause) }
}

func pass(flags *[]string, a argument) error {
	*flags = append(*flags, a.words()...)
	return nil
}

func passAlways(c *command, a argument) error      { return pass(&c.CommonFlags, a) }
func passToCompile(c *command, a argument) error   { return pass(&c.CodeFlags, a) }
func passToAssembler(c *command, a argument) error { return pass(&c.AssemblerFlags, a) }
func passToLink(c *command, a argument) error      { return pass(&c.LinkFlags, a) }

func passInOrder(c *command, a argument) error {
	for _, word := range a.words() {
		c.Inputs = append(c.Inputs, driver.Input{Name: word, Language: driver.LinkerArgument})
	}
	return nil
}

// answer prints a text instead of compiling, once all the options are known.
func answer(reply func(*command) string) action {
	return func(c *command, _ argument) error {
		c.action = func(*cli.Context) error { return c.streams.Print(reply(c)) }
		return nil
	}
}

func (c *command) printBlocksRuntime(argument) error {
	c.action = func(ctx *cli.Context) error { return driver.PrintBlocksRuntime(ctx.Context, &c.Invocation, c.streams) }
	return nil
}

func (c *command) printMultiarch(argument) error {
	c.action = func(*cli.Context) error {
		t, err := c.Compiler.Platform()
		if err != nil {
			return err
		}
		return c.streams.Print(t.Name + "\n")
	}
	return nil
}

func (c *command) ask(a argument) error {
	c.action = func(ctx *cli.Context) error {
		return driver.Ask(ctx.Context, &c.Invocation, c.streams, a.String())
	}
	return nil
}

func (c *command) addInput(a argument) (err error) {
	language := c.language
	if language == "" {
		language, err = driver.LanguageOf(a.value)
	}
	c.Inputs = append(c.Inputs, driver.Input{Name: a.value, Language: language})
	return err
}

func (c *command) setOutput(a argument) error {
	c.Output = a.value
	if c.Output == "" {
		return errors.New("the name after -o is empty")
	}
	return nil
}

func (c *command) setLanguage(a argument) (err error) {
	c.language, err = driver.ParseLanguage(a.value)
	return err
}

func (c *command) setBackEnd(a argument) error {
	c.BackEnd = driver.Native
	if a.value == "llvm" {
		c.BackEnd = driver.LLVM
	}
	return oneOf("native llvm")(c, a)
}

func (c *command) setTarget(a argument) error {
	c.Compiler.Target = a.value
	_, err := target.Lookup(a.value)
	return err
}

// setStandard tells the back end only whether GNU's macros, such as linux, are defined in assembly.
func (c *command) setStandard(a argument) error {
	if err := c.Compiler.Dialect.SetStandard(a.value); err != nil {
		return err
	}
	flag := "-std=c11"
	if c.Compiler.Dialect.GNU {
		flag = "-std=gnu11"
	}
	c.AssemblerFlags = append(c.AssemblerFlags, flag)
	return nil
}

func (c *command) setHosting(a argument) error {
	c.Compiler.Dialect.Freestanding = a.name == "-ffreestanding"
	return nil
}

func (c *command) addMacro(a argument) error {
	c.Compiler.Macros = append(c.Compiler.Macros, minicc.Macro{Text: a.value, Undefine: a.name == "-U"})
	return nil
}

func (c *command) dropIncludes(a argument) error {
	c.Compiler.NoSystemHeaders = c.Compiler.NoSystemHeaders || a.name != "-nobuiltininc"
	c.Compiler.NoBuiltinHeaders = c.Compiler.NoBuiltinHeaders || a.name != "-nostdlibinc"
	return nil
}

func (c *command) wantRule(a argument) error {
	c.Rule.Wanted = true
	c.Rule.SystemHeaders = !strings.HasPrefix(a.name, "-MM")
	return nil
}

func (c *command) addRuleTarget(a argument) (err error) {
	if a.name == "-MQ" {
		a.value, err = driver.QuoteForMake(a.value)
	}
	c.Rule.Targets = append(c.Rule.Targets, a.value)
	return err
}

// addWarning also follows the one warning that changes a type. As in clang, only its plain spellings do.
func (c *command) addWarning(a argument) error {
	c.Compiler.Messages.Warnings = append(c.Compiler.Messages.Warnings, a.value)
	if a.value == "write-strings" || a.value == "no-write-strings" {
		c.Compiler.Dialect.ConstStrings = a.value == "write-strings"
	}
	return nil
}

func (c *command) dropWarnings(argument) error {
	c.Compiler.Messages.NoWarnings = true
	c.Compiler.Dialect.ConstStrings = false
	return nil
}

func (c *command) setPedantic(a argument) error {
	messages := &c.Compiler.Messages
	if a.name == "-pedantic-errors" {
		messages.PedanticErrors = true
	} else {
		messages.Warnings = append(messages.Warnings, "pedantic")
	}
	return nil
}

func (c *command) setErrorLimit(a argument) error {
	limit, err := strconv.Atoi(a.value)
	if err != nil || limit < 0 {
		return fmt.Errorf("'%s' needs a number", a)
	}
	c.Compiler.Messages.ErrorLimit = cmp.Or(limit, -1)
	return nil
}

func (c *command) setColour(a argument) error {
	a.value = cmp.Or(a.value, "always")
	c.streams.Err.Colour = a.value == "always" || a.value == "auto" && wantsColour()
	return oneOf("always never auto")(c, a)
}

func (c *command) setMessageFormat(a argument) error {
	c.streams.Err.SARIF = a.value == "sarif"
	return oneOf("text clang sarif")(c, a)
}

func (c *command) dropUnusedWarnings(argument) error {
	return c.addWarning(argument{value: "no-" + diag.UnusedArgument.String()})
}

// setHeaderSysroot has the back end look there too, when it preprocesses assembly.
func (c *command) setHeaderSysroot(a argument) error {
	c.Compiler.HeaderSysroot = a.value
	c.AssemblerFlags = append(c.AssemblerFlags, "--sysroot="+a.value)
	return nil
}

// setStructPacking takes 1 for the bare flag.
func (c *command) setStructPacking(a argument) (err error) {
	c.Compiler.Dialect.PackStruct = 0
	if a.enabled() {
		a.value = cmp.Or(a.value, "1")
		c.Compiler.Dialect.PackStruct, _ = strconv.Atoi(a.value)
		err = oneOf("1 2 4 8 16")(c, a)
	}
	return err
}

// setFlexibleArrays takes 3 for the bare flag, as gcc does.
func (c *command) setFlexibleArrays(a argument) error {
	a.value = cmp.Or(a.value, "3")
	level, _ := strconv.Atoi(a.value)
	c.Compiler.Dialect.FlexibleArrays = dialect.FlexibleArrays(level)
	return oneOf("0 1 2 3")(c, a)
}

func (c *command) setVectorConversions(a argument) error {
	a.value = cmp.Or(a.value, "integer")
	if !a.enabled() {
		a.value = "none"
	}
	const kinds = "all integer none"
	c.Compiler.Dialect.VectorConversions = dialect.VectorConversions(slices.Index(strings.Fields(kinds), a.value))
	return oneOf(kinds)(c, a)
}
