package main

import (
	"os"
	"path/filepath"
	"slices"

	"minicc/bench/inputs"
	"minicc/bitcode"
	"minicc/ir"
)

// A reader is one of the library's, with the tool of LLVM's that does as much and no more.
type reader struct {
	name, suffix string
	stage        string // that has clang write its input
	rival        string
	read         func(data []byte) (*ir.Module, error)
}

// compareReaders times calls from this program in turn with LLVM's tools, on what clang 22 makes of SQLite.
func (s *settings) compareReaders() error {
	if !s.only.MatchString("readers") {
		return nil
	}
	tuned, err := inputs.Tuned()
	if err != nil {
		return err
	}
	sqlite := tuned[len(tuned)-1]
	parse := func(text []byte) (*ir.Module, error) { return ir.Parse("sqlite3.ll", text) }
	readers := []reader{
		{"ir.Parse", ".ll", "-S", "llvm-as-22", parse},
		{"bitcode.Read", ".bc", "-c", "opt-22", bitcode.Read},
	}
	title := "Reading SQLite, in ms. LLVM's time is without that of reading an empty file."
	printHeading(title, "Reader", "Flags", "minicc", "LLVM", "Ratio")
	for _, r := range readers {
		for _, flag := range []string{"-O0", "-g"} {
			path := filepath.Join(s.scratch, "sqlite3"+r.suffix)
			clang := []string{"clang-22", flag, r.stage, "-emit-llvm", "-o", path}
			if _, err := output(slices.Concat(clang, sqlite.Arguments())...); err != nil {
				return err
			}
			if err := s.compareReader(r, flag, path); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *settings) compareReader(r reader, flag, path string) error {
	own := func() error {
		data, err := os.ReadFile(path)
		if err == nil {
			_, err = r.read(data)
		}
		return err
	}
	rival := func(path string) func() error {
		return func() error {
			_, err := output(r.rival, "-disable-output", "-disable-verify", path)
			return err
		}
	}
	walls, err := inTurn(s.rounds, own, rival(path), rival(os.DevNull))
	if err != nil {
		return err
	}
	reading := walls[1] - walls[2]
	printRow(r.name, flag, milliseconds(walls[0]), milliseconds(reading), times(float64(reading)/float64(walls[0])))
	return nil
}
