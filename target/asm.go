package target

import (
	"fmt"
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

	Clobbers string // what every statement is taken to overwrite, in LLVM's syntax

	FlagsVersion  int  // the first LLVM that has flag outputs, if some that minicc supports do not
	LiteralBraces bool // { | } in a template are the assembler's own, and not a choice of dialects
}

// Constraint says where an operand of inline assembly may be.
type Constraint struct {
	Code                        string // LLVM's spelling, without the marks of an output
	Register, Memory, Immediate bool
	Flag                        bool // the output is a condition flag
	ReadWrite, EarlyClobber     bool
	Tied                        int // the output whose place this input shares, or -1
}

// ParseConstraint decodes the constraint of an output, or of an input to a statement with the named outputs.
func (a *Assembler) ParseConstraint(text string, isOutput bool, outputs []string) (Constraint, error) {
	c, rest, role := Constraint{Tied: -1}, text, "input"
	if isOutput {
		role = "output"
		if rest = strings.TrimLeft(text, "=+"); rest != text {
			c.ReadWrite = text[0] == '+'
		}
	}
	valid := isOutput == (strings.TrimLeft(text, "=+") != text)
	for valid && rest != "" {
		length := a.addLetter(&c, rest, outputs)
		valid, rest = length > 0, rest[length:]
	}
	if isOutput {
		valid = valid && (c.Register || c.Memory) && c.Tied < 0
	} else {
		valid = valid && c.Code != "" && !c.EarlyClobber && !c.Flag && c.Tied < len(outputs)
	}
	if !valid {
		return c, fmt.Errorf("invalid %s constraint '%s' in asm", role, text)
	}
	return c, nil
}

// addLetter adds the first letter of text to c. It returns the letter's length, or 0 if it is unknown.
func (a *Assembler) addLetter(c *Constraint, text string, outputs []string) int {
	letter, length := Constraint{Code: text[:1]}, 1
	switch text[0] {
	case '&':
		c.EarlyClobber = true
		return 1
	case '%', '*', '?', '!', '=', '+', ' ':
		return 1
	case ',':
		letter.Code = "|"
	case 'r':
		letter.Register = true
	case 'm', 'o', 'V', '<', '>':
		letter.Memory = true
	case 'i', 'n', 's', 'E', 'F':
		letter.Immediate = true
	case 'g':
		letter = Constraint{Code: "imr", Register: true, Memory: true, Immediate: true}
	case 'X':
		letter.Register, letter.Memory = true, true
	case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '[':
		if c.Tied, length = tiedOutput(text, outputs); c.Tied < 0 {
			return 0
		}
		letter = Constraint{Code: strconv.Itoa(c.Tied), Register: true}
	default:
		letter, length = a.letter(text)
	}
	c.Code += letter.Code
	c.Register, c.Memory = c.Register || letter.Register, c.Memory || letter.Memory
	c.Immediate, c.Flag = c.Immediate || letter.Immediate, c.Flag || letter.Flag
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

// hasWord reports whether word is in a list that spaces separate.
func hasWord(list, word string) bool {
	return !strings.Contains(word, " ") && strings.Contains(" "+list+" ", " "+word+" ")
}

// isNumbered reports whether name is a number from low to high, between a prefix and a suffix.
func isNumbered(name, prefix, suffix string, low, high int) bool {
	n, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(name, prefix), suffix))
	return n >= low && n <= high && name == prefix+strconv.Itoa(n)+suffix
}
