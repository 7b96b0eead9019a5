package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"minicc/internal/driver"
)

// splitRun divides the words after "run". The compiler's end with the first C file.
func splitRun(words []string) (compiler, program []string) {
	for i, word := range words {
		if word == "-" || filepath.Ext(word) == ".c" && !strings.HasPrefix(word, "-") {
			return words[:i+1], words[i+1:]
		}
	}
	return words, nil
}

// buildAndRun replaces minicc with the program, which so gets the signals and gives the exit status.
func (c *command) buildAndRun(ctx *cli.Context) error {
	// A library that is named before the file that needs it must still be found.
	slices.SortStableFunc(c.Inputs, func(a, b driver.Input) int { return linkerRank(a) - linkerRank(b) })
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

func linkerRank(input driver.Input) int {
	if input.Language == driver.LinkerArgument || input.Language == driver.LinkerFile {
		return 1
	}
	return 0
}
