// Package roundtrip tells whether LLVM takes two files for the same module.
package roundtrip

import (
	"bytes"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// LLVM is the major version of the tools that judge, which must be no older than what wrote the files.
type LLVM int

// Compare returns an error that shows the first difference between two modules, each of which is text or bitcode.
// Only numbering, the order of types and globals, and what LLVM works out again may differ.
func (v LLVM) Compare(before, after []byte) error {
	want, err := v.Canonical(before)
	if err != nil {
		return fmt.Errorf("the original: %w", err)
	}
	got, err := v.Canonical(after)
	if err != nil {
		return fmt.Errorf("the copy: %w", err)
	}
	for i := range min(len(want), len(got)) {
		if want[i] != got[i] {
			return fmt.Errorf("the original has\n\t%.1000s\nand the copy\n\t%.1000s", want[i], got[i])
		}
	}
	if len(want) != len(got) {
		return fmt.Errorf("the original has %d lines, and the copy %d", len(want), len(got))
	}
	return nil
}

// Canonical returns the lines that llvm-dis prints for a module, sorted and numbered so that only meaning shows.
func (v LLVM) Canonical(module []byte) (lines []string, err error) {
	if !bytes.HasPrefix(module, []byte("BC\xC0\xDE")) {
		module, err = v.run("llvm-as", module)
		if err != nil {
			return nil, err
		}
	}
	text, err := v.run("llvm-dis", module)
	if err != nil {
		return nil, err
	}
	return renumber(split(renumberLocals(string(text)))), nil
}

// run takes any message for a failure, since LLVM only warns when it drops debug information that is not sound.
func (v LLVM) run(tool string, input []byte) ([]byte, error) {
	var messages bytes.Buffer
	command := exec.Command(tool+"-"+strconv.Itoa(int(v)), "-o", "-", "-")
	command.Stdin, command.Stderr = bytes.NewReader(input), &messages
	output, err := command.Output()
	if err != nil || messages.Len() > 0 {
		return nil, fmt.Errorf("%s: %v: %.2000s", tool, err, messages.String())
	}
	return output, nil
}

// An entity is a function, or a line that defines something else.
type entity struct {
	key   string
	lines []string
}

var (
	definedName = regexp.MustCompile(`@("[^"]*"|[-\w.$]+)`)
	numberedDef = regexp.MustCompile(`^(?:attributes )?([!#]\d+) = `)
)

// split returns the entities in the order of their names, and apart from them what is defined by number.
func split(text string) (entities []entity, numbered map[string]string) {
	numbered = map[string]string{}
	inFunction := false
	for line := range strings.Lines(text) {
		line = strings.TrimRight(withoutComment(line), " \n")
		switch trimmed := strings.TrimSpace(line); {
		case trimmed == "" || line[0] == '^' || strings.HasPrefix(trimmed, "uselistorder"):
		case inFunction:
			last := &entities[len(entities)-1]
			last.lines = append(last.lines, line)
			inFunction = line != "}"
		case numberedDef.MatchString(line):
			match := numberedDef.FindStringSubmatch(line)
			numbered[match[1]] = line[len(match[0]):]
		default:
			inFunction = strings.HasPrefix(line, "define ")
			entities = append(entities, entity{keyOf(line), []string{line}})
		}
	}
	slices.SortStableFunc(entities, func(a, b entity) int { return strings.Compare(a.key, b.key) })
	return entities, numbered
}

func keyOf(line string) string {
	if strings.HasPrefix(line, "define ") || strings.HasPrefix(line, "declare ") {
		return definedName.FindString(line)
	}
	if strings.HasPrefix(line, "module asm") {
		return "module asm" // whose order matters
	}
	key, _, _ := strings.Cut(line, " = ")
	return key
}

func withoutComment(line string) string {
	quoted := false
	for i := range len(line) {
		quoted = quoted != (line[i] == '"')
		if line[i] == ';' && !quoted {
			return line[:i]
		}
	}
	return line
}

// renumber gives nodes and groups of attributes their numbers in the order in which the entities lead to them.
func renumber(entities []entity, numbered map[string]string) (lines []string) {
	numbers := map[string]int{}
	var queue []string
	replace := func(reference string) string {
		if _, known := numbers[reference]; !known {
			numbers[reference] = len(queue)
			queue = append(queue, reference)
		}
		return reference[:1] + strconv.Itoa(numbers[reference])
	}
	for _, e := range entities {
		for _, line := range e.lines {
			lines = append(lines, replaceReferences(line, replace))
		}
	}
	for i := 0; i < len(queue); i++ {
		lines = append(lines, replaceReferences(queue[i]+" = "+numbered[queue[i]], replace))
	}
	return lines
}

func replaceReferences(line string, replace func(string) string) string {
	var result strings.Builder
	quoted := false
	for i := 0; i < len(line); {
		quoted = quoted != (line[i] == '"')
		end := i + 1
		for !quoted && (line[i] == '!' || line[i] == '#') && end < len(line) && line[end]-'0' < 10 {
			end++
		}
		if end > i+1 {
			result.WriteString(replace(line[i:end]))
		} else {
			result.WriteByte(line[i])
		}
		i = end
	}
	return result.String()
}
