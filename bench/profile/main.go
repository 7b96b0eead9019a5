// Profile writes the CPU profile that the Go compiler uses to optimise minicc.
// Run it from the top of the checkout, through `make profile`.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/pprof"

	"minicc"
	"minicc/bench/inputs"
	"minicc/codegen"
)

// bytesPerInput is how much of each input is compiled, so that a small one is not lost beside a large one.
const bytesPerInput = 160 << 20

func main() {
	if err := profile("cmd/minicc/default.pgo"); err != nil {
		fmt.Fprintln(os.Stderr, "profile:", err)
		os.Exit(1)
	}
}

func profile(path string) error {
	tuned, err := inputs.Tuned()
	if err != nil {
		return err
	}
	out, err := os.Create(path)
	if err != nil {
		return err
	}
	debug.SetGCPercent(-1) // as the command does
	err = pprof.StartCPUProfile(out)
	for _, in := range tuned {
		err = errors.Join(err, exercise(in))
	}
	err = errors.Join(err, describe(filepath.Dir(tuned[3].Path)))
	pprof.StopCPUProfile()
	return errors.Join(err, out.Close())
}

func describe(sqliteDirectory string) error {
	const rounds, name = 100, "bench/testdata/sqlite-iso.h"
	options := minicc.DefaultOptions()
	options.IncludeDirs = []string{sqliteDirectory}
	options.Includes = []string{name}
	for range rounds {
		unit, _, err := minicc.Describe(context.Background(), minicc.Source{Name: "empty.c"}, &options)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		unit.WriteJSON(io.Discard)
	}
	return nil
}

func exercise(in inputs.Input) error {
	const headerBytes = 300 << 10 // about what a few of libc's headers come to
	text, err := os.ReadFile(in.Path)
	if err != nil {
		return err
	}
	source, ctx := minicc.Source{Name: in.Path, Text: append(text, '\n')}, context.Background()
	options := minicc.DefaultOptions()
	for _, macro := range in.Macros {
		options.Macros = append(options.Macros, minicc.Macro{Text: macro})
	}
	for round := range bytesPerInput/(len(text)+headerBytes) + 10 {
		options.Code.Debug = codegen.DebugNone
		switch round % 5 {
		case 0, 4:
			_, err = minicc.WriteIR(ctx, io.Discard, source, &options)
		case 1:
			_, err = minicc.WriteObject(ctx, io.Discard, source, &options)
		case 2:
			options.Code.Debug = codegen.DebugFull
			_, err = minicc.WriteObject(ctx, io.Discard, source, &options)
		case 3:
			_, err = minicc.Preprocess(ctx, io.Discard, source, &options, minicc.Listing{})
			runtime.GC()
		}
		if _, needsLLVM := errors.AsType[*minicc.Obstacle](err); needsLLVM {
			continue
		}
		if err != nil {
			return fmt.Errorf("%s: %w", in.Name, err)
		}
	}
	return nil
}
