package main

import (
	"context"
	"io"
	"os"

	"minicc"
	"minicc/bench/inputs"
)

// measureLibrary times calls from this program, which has Go's default collector, in turn with clang as a process.
func (s *settings) measureLibrary() error {
	if !s.only.MatchString("library") {
		return nil
	}
	list, err := inputs.Tuned()
	if err != nil {
		return err
	}
	title := "The library, in ms, against a run of " + oldestClang() + "."
	printHeading(title, "Input", "clang", "WriteIR", "Ratio", "Compile", "Ratio")
	for _, in := range list {
		source, options := minicc.Source{Name: in.Path}, minicc.DefaultOptions()
		if source.Text, err = os.ReadFile(in.Path); err != nil {
			return err
		}
		for _, macro := range in.Macros {
			options.Macros = append(options.Macros, minicc.Macro{Text: macro})
		}
		walls, err := inTurn(s.rounds,
			func() error {
				_, err := output(s.command(oldestClang(), &row{job: job{output: ".ll"}, in: in})...)
				return err
			},
			func() error {
				_, err := minicc.WriteIR(context.Background(), io.Discard, source, &options)
				return err
			},
			func() error {
				_, _, err := minicc.Compile(context.Background(), source, &options)
				return err
			})
		if err != nil {
			return err
		}
		cells := []string{in.Name, milliseconds(walls[0])}
		for _, wall := range walls[1:] {
			cells = append(cells, milliseconds(wall), times(float64(walls[0])/float64(wall)))
		}
		printRow(cells...)
	}
	return nil
}
