package target

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// This file reads the constraints of inline assembly. The letters that every
// architecture has are here, and the rest come from the target's Assembler.

// Assembler describes an architecture's inline assembly.
type Assembler struct {
	// letter decodes the constraint at the start of text, and returns how many bytes it has.
	letter func(text string) (c Constraint, length int)

	// Register returns LLVM's name for a register, or "" if there is no such register.
	Register func(name string) string

	// Whole returns the name that a register has in constraints, given that of any part of it. It may be nil.
	Whole func(name string) string

	inputClass   string // a class that no output can be in
	FloatClasses string // the letters of the registers that do not suit an integer

	Clobbers string // what every statement is taken to overwrite, in LLVM's syntax

	FlagsVersion  int  // the first LLVM that has flag outputs, if some that minicc supports do not
	LiteralBraces bool // { | } in a template are the assembler's own, and not a choice of dialects
}

// Constraint says where an operand of inline assembly may be, in one alternative.
type Constraint struct {
	// LLVM's spellings of the kinds of place.
	Classes    []string
	Fixed      []string // single registers, any one of which will do
	Memories   string
	Immediates string

	Anything                bool // X
	Flag                    bool // the output is a condition flag
	ReadWrite, EarlyClobber bool
	Tied                    int // the output whose place this input shares, or -1
}

// AllowsRegister reports whether the operand may be in one.
func (c *Constraint) AllowsRegister() bool { return len(c.Classes)+len(c.Fixed) > 0 || c.Tied >= 0 }

// Code returns LLVM's spelling, without the marks of an output.
func (c *Constraint) Code() string {
	if c.Tied >= 0 {
		return strconv.Itoa(c.Tied)
	}
	code := c.Immediates + c.Memories + strings.Join(c.Classes, "")
	for _, register := range c.Fixed {
		code += "{" + register + "}"
	}
	return code
}

// ParseConstraint decodes the alternatives of a constraint. An input's may name one of the statement's outputs.
func (a *Assembler) ParseConstraint(
	text string, isOutput bool, outputs []string,
) (alternatives []Constraint, err error) {
	role, letters := "input", strings.TrimLeft(text, "=+")
	if isOutput {
		role = "output"
	}
	valid := isOutput == (letters != text)
	for alternative := range strings.SplitSeq(letters, ",") {
		c := Constraint{Tied: -1, ReadWrite: strings.HasPrefix(text, "+")}
		rest, _, _ := strings.Cut(alternative, "#")
		for valid && rest != "" {
			length := a.addLetter(&c, rest, outputs)
			valid, rest = length > 0, rest[length:]
		}
		if isOutput {
			valid = valid && c.Tied < 0
			c.Classes = slices.DeleteFunc(c.Classes, func(class string) bool { return class == a.inputClass })
		} else {
			valid = valid && !c.EarlyClobber && !c.Flag && c.Tied < len(outputs)
		}
		alternatives = append(alternatives, c)
	}
	hasPlace := func(c Constraint) bool {
		return c.AllowsRegister() || c.Memories != "" || !isOutput && c.Immediates != ""
	}
	if !valid || !slices.ContainsFunc(alternatives, hasPlace) {
		return nil, fmt.Errorf("invalid %s constraint '%s' in asm", role, text)
	}
	return alternatives, nil
}

func class(code string) Constraint     { return Constraint{Classes: []string{code}} }
func immediate(code string) Constraint { return Constraint{Immediates: code} }
func flagOutput(name string) Constraint {
	return Constraint{Fixed: []string{name}, Flag: true}
}

// addLetter adds the first letter of text to c. It returns the letter's length, or 0 if it is unknown.
func (a *Assembler) addLetter(c *Constraint, text string, outputs []string) int {
	letter, length := Constraint{}, 1
	switch text[0] {
	case '&':
		c.EarlyClobber = true
	case '%', '*', '?', '!', '^', '$', '=', '+', ' ':
		// These only advise a choice.
	case 'r':
		letter = class("r")
	case 'm', 'o', 'V', '<', '>':
		letter.Memories = "m"
	case 'i', 'n', 's', 'E', 'F':
		letter = immediate(text[:1])
	case 'g', 'X':
		letter = Constraint{Immediates: "i", Memories: "m", Classes: []string{"r"}}
		c.Anything = c.Anything || text[0] == 'X'
	case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '[':
		c.Tied, length = tiedOutput(text, outputs)
	default:
		letter, length = a.letter(text)
	}
	c.Classes = append(c.Classes, letter.Classes...)
	isListed := func(name string) bool { return slices.Contains(c.Fixed, name) }
	c.Fixed = append(c.Fixed, slices.DeleteFunc(letter.Fixed, isListed)...)
	c.Memories = cmp.Or(c.Memories, letter.Memories)
	c.Immediates += letter.Immediates
	c.Flag = c.Flag || letter.Flag
	return length
}

// tiedOutput reads the number or bracketed name of an output. The index is -1 if there is none.
func tiedOutput(text string, outputs []string) (index, length int) {
	for i, name := range outputs {
		if name != "" && strings.HasPrefix(text, "["+name+"]") {
			return i, len(name) + 2
		}
	}
	length = len(text) - len(strings.TrimLeft(text, "0123456789"))
	index, err := strconv.Atoi(text[:length])
	if err != nil {
		return -1, 0
	}
	return index, length
}

// isNumbered reports whether name is a number from low to high, between a prefix and a suffix.
func isNumbered(name, prefix, suffix string, low, high int) bool {
	n, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(name, prefix), suffix))
	return n >= low && n <= high && name == prefix+strconv.Itoa(n)+suffix
}
