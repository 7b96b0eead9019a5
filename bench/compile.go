package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"
)

// An input is a C file and the flags that every compiler gets for it.
type input struct {
	name      string
	arguments []string
	repeat    int // multiplies the rounds, where one run is too short to trust
}

// A compiler is a command line that lacks only its input.
type compiler struct {
	name    string
	command []string
	rival   bool // minicc is compared with the best of these
}

func inputs() ([]input, error) {
	sqlite, err := output("scripts/sqlite-directory")
	return []input{
		{"small.c", []string{"bench/testdata/small.c"}, 5},
		{"stb_image.h", []string{"-DSTB_IMAGE_IMPLEMENTATION", "-DSTBI_NO_SIMD", "-xc", "/usr/include/stb/stb_image.h"}, 2},
		{"duktape.c", []string{"/usr/share/duktape/duktape.c"}, 1},
		{"sqlite3.c", []string{filepath.Join(sqlite, "sqlite3-binding.c")}, 1},
	}, err
}

// compilers lists minicc first.
func (s *settings) compilers() []compiler {
	list := []compiler{{name: "minicc", command: []string{s.minicc, "-o", filepath.Join(s.scratch, "minicc.ll")}}}
	for _, name := range []string{"clang-14", "clang-19", "clang-22"} {
		command := []string{name, "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o", filepath.Join(s.scratch, name+".ll")}
		list = append(list, compiler{name, command, true})
	}
	return append(list, compiler{name: "tcc -c", command: []string{"tcc", "-w", "-c", "-o", filepath.Join(s.scratch, "tcc.o")}})
}

// compareCompilers times C to LLVM IR, with tcc's C to object as the mark of what is possible.
func (s *settings) compareCompilers() error {
	rows, err := inputs()
	if err != nil {
		return err
	}
	rows = slices.DeleteFunc(rows, func(in input) bool { return !s.only.MatchString(in.name) })
	if len(rows) == 0 {
		return nil
	}
	compilers := s.compilers()
	costs := make([][]cost, len(rows))
	for i, in := range rows {
		var commands [][]string
		for _, c := range compilers {
			commands = append(commands, slices.Concat(c.command, in.arguments))
		}
		if costs[i], err = s.measure(commands, s.rounds*in.repeat); err != nil {
			return err
		}
	}

	columns := []string{"Input"}
	for _, c := range compilers {
		columns = append(columns, c.name)
	}
	table := func(title string, figure func(cost) float64) {
		printHeading("C to .ll, "+title+". The ratio is the best clang's figure over minicc's.", append(columns, "Ratio")...)
		for i, in := range rows {
			cells := []string{in.name}
			var rivals []float64
			for j, c := range costs[i] {
				cells = append(cells, fmt.Sprintf("%.1f", figure(c)))
				if compilers[j].rival {
					rivals = append(rivals, figure(c))
				}
			}
			printRow(append(cells, fmt.Sprintf("%.2f×", slices.Min(rivals)/figure(costs[i][0])))...)
		}
	}
	table("wall time in ms", func(c cost) float64 { return float64(c.wall) / float64(time.Millisecond) })
	table("CPU time in ms", func(c cost) float64 { return float64(c.cpu) / float64(time.Millisecond) })
	table("peak memory in MiB", func(c cost) float64 { return float64(c.peakKiB) / 1024 })
	return nil
}
