package main

import (
	"fmt"
	"path/filepath"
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
