package main

// What the options of the table do to a command.

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"minicc"
	"minicc/codegen"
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
func answer(text func(*command) string) action {
	return func(c *command, _ argument) error {
		c.action = func(*cli.Context) error {
			_, err := io.WriteString(c.streams.Out, text(c))
			return err
		}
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
		if err == nil {
			_, err = fmt.Fprintln(c.streams.Out, t.Name)
		}
		return err
	}
	return nil
}

func (c *command) askBackEnd(a argument) error {
	c.action = func(ctx *cli.Context) error {
		return driver.AskBackEnd(ctx.Context, &c.Invocation, c.streams, a.String())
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
	if c.Output = a.value; c.Output == "" {
		return errors.New("the name after -o is empty")
	}
	return nil
}

func (c *command) setLanguage(a argument) (err error) {
	c.language, err = driver.ParseLanguage(a.value)
	return err
}

func (c *command) setTarget(a argument) error {
	c.Compiler.Target = a.value
	_, err := target.Lookup(a.value)
	return err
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
	c.Rule.Wanted, c.Rule.SystemHeaders = true, !strings.HasPrefix(a.name, "-MM")
	return nil
}

func (c *command) addRuleTarget(a argument) (err error) {
	if a.name == "-MQ" {
		a.value, err = driver.QuoteForMake(a.value)
	}
	c.Rule.Targets = append(c.Rule.Targets, a.value)
	return err
}

func (c *command) setPedantic(a argument) error {
	if messages := &c.Compiler.Messages; a.name == "-pedantic-errors" {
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

func (c *command) setOptimization(a argument) error {
	code := &c.Compiler.Code
	code.OptimizeSize = 0
	switch a.value {
	case "", "g":
		code.Optimize = 1
	case "s":
		code.Optimize, code.OptimizeSize = 2, 1
	case "z":
		code.Optimize, code.OptimizeSize = 2, 2
	case "fast":
		code.Optimize, code.FastMath = 3, true
		c.CommonFlags = append(c.CommonFlags, "-ffast-math")
	default:
		level, err := strconv.ParseUint(a.value, 10, 16)
		if err != nil {
			return fmt.Errorf("unknown optimisation level in '%s': use 0, 1, 2, 3, s, z, g or fast", a)
		}
		code.Optimize = min(int(level), 3)
	}
	if code.OptimizeSize == 0 {
		a.value = strconv.Itoa(code.Optimize)
	}
	return passAlways(c, a)
}

func (c *command) setRelocation(a argument) error {
	code := &c.Compiler.Code
	switch a.name {
	case "-fpic":
		code.PIC, code.PIE = 1, 0
	case "-fPIC":
		code.PIC, code.PIE = 2, 0
	case "-fpie":
		code.PIC, code.PIE = 1, 1
	case "-fPIE":
		code.PIC, code.PIE = 2, 2
	default:
		code.PIC, code.PIE = 0, 0
	}
	return nil
}

func (c *command) setContraction(a argument) error {
	switch a.value {
	case "off":
		c.Compiler.Code.FPContract = codegen.ContractOff
	case "on":
		c.Compiler.Code.FPContract = codegen.ContractOn
	case "fast":
		c.Compiler.Code.FPContract = codegen.ContractFast
	}
	return oneOf("off on fast")(c, a)
}

func (c *command) setFramePointer(a argument) error {
	c.Compiler.Code.FramePointer = codegen.FramePointerAll
	if a.enabled() {
		c.Compiler.Code.FramePointer = codegen.FramePointerNone
	}
	return nil
}

func (c *command) setStackProtector(a argument) error {
	levels := []string{"-fno-stack-protector", "-fstack-protector", "-fstack-protector-strong", "-fstack-protector-all"}
	c.Compiler.Code.StackProtector = slices.Index(levels, a.name)
	return nil
}

func (c *command) setControlFlowProtection(a argument) error {
	a.value = cmp.Or(a.value, "full")
	c.Compiler.Code.CFProtection = a.value
	if a.value == "none" {
		c.Compiler.Code.CFProtection = ""
	}
	return oneOf("full branch return none")(c, a)
}

func (c *command) setAutoInit(a argument) error {
	c.Compiler.Code.AutoInit = map[string]codegen.AutoInit{"zero": codegen.AutoInitZero, "pattern": codegen.AutoInitPattern}[a.value]
	return oneOf("uninitialized zero pattern")(c, a)
}

func (c *command) setCharSign(a argument) error {
	signed := a.name == "-fsigned-char" || a.name == "-fno-unsigned-char"
	c.Compiler.SignedChar, c.Compiler.Dialect.UnsignedChar = signed, !signed
	return nil
}

// addMachineFlag leaves the flag to the target, which may be named later.
func (c *command) addMachineFlag(a argument) error {
	c.Compiler.Machine = append(c.Compiler.Machine, strings.TrimPrefix(a.String(), "-m"))
	if a.value != "native" {
		return nil
	}
	text, err := os.ReadFile("/proc/cpuinfo")
	if err != nil {
		return fmt.Errorf("'%s' cannot tell what this machine has: %w", a, err)
	}
	c.Compiler.CPUInfo = string(text)
	return nil
}

// warnUnused is for a flag of gcc's that clang, too, only warns of.
func (c *command) warnUnused(a argument) error {
	c.Unused = append(c.Unused, a.String())
	return nil
}
