// Bench compares minicc with other compilers and its Blocks runtime with
// Debian's, and prints Markdown tables. Run it from the top of the checkout,
// through `make bench`.
//
// It times whole processes. The contenders take turns, round after round, so
// that a change in the machine's load falls on all of them alike, and each
// figure is a median.
package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
)

// settings is what every benchmark needs to know.
type settings struct {
	minicc  string
	rounds  int
	only    *regexp.Regexp // selects rows by name
	chart   string         // where to draw the speed-ups, if anywhere
	scratch string         // a directory for outputs
}

func main() {
	s := settings{only: regexp.MustCompile("")}
	flag.StringVar(&s.minicc, "minicc", "bin/minicc", "the `binary` to measure")
	flag.IntVar(&s.rounds, "rounds", 9, "timed runs of a command; a short one gets more, and a long one fewer")
	flag.TextVar(s.only, "only", s.only, "run the rows whose name matches this `regexp`")
	flag.StringVar(&s.chart, "chart", "", "draw the speed-ups in this SVG `file`")
	flag.Parse()
	if err := s.run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (s *settings) run() (err error) {
	if s.rounds < 1 {
		return fmt.Errorf("-rounds is %d: it must be at least 1", s.rounds)
	}
	if s.scratch, err = os.MkdirTemp("", "minicc-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(s.scratch)
	if err := s.compareCompilers(); err != nil {
		return err
	}
	if err := s.measureLibrary(); err != nil {
		return err
	}
	if err := s.compareReaders(); err != nil {
		return err
	}
	if err := s.measureScaling(); err != nil {
		return err
	}
	return s.compareRuntimes()
}
