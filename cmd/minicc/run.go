package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"minicc/internal/driver"
)

// splitRun finds the word "run" in the place of the first file. The compiler's words then end with the first C file.
func splitRun(table table, words []string) (compiler, program []string, found bool) {
	if !slices.Contains(words, "run") {
		return words, nil, false
	}
	for i := 0; i < len(words); i++ {
		word := words[i]
		switch {
		case word == "run" && !found:
			words = slices.Concat(words[:i], words[i+1:])
			found = true
			i--
		case word == "--" && !found:
			return words, nil, false
		case strings.HasPrefix(word, "@"):
		case len(word) > 1 && word[0] == '-':
			if _, _, used := table.longestMatch(usualDashes(word)); used == separate {
				i++
			}
		case !found:
			return words, nil, false
		case word == "-" || filepath.Ext(word) == ".c":
			return words[:i+1], words[i+1:], true
		}
	}
	return words, nil, found
}

// buildAndRun replaces minicc with the program, which so gets the signals and gives the exit status.
func (c *command) buildAndRun(ctx *cli.Context) error {
	program, err := driver.BuildProgram(ctx.Context, &c.Invocation, c.streams)
	if err != nil {
		return err
	}
	defer program.Close()
	if err := c.streams.Err.Close(); err != nil {
		return err
	}
	name := strings.TrimSuffix(c.Inputs[0].Name, ".c")
	return fmt.Errorf("cannot run the program: %w", execute(program, append([]string{name}, c.programArguments...)))
}
