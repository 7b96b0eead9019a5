package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A cost is what one command takes to run.
type cost struct {
	wall, cpu time.Duration
	peakKiB   int
}

// measure returns the cost of each command, over interleaved rounds.
func (s *settings) measure(commands [][]string, rounds int) ([]cost, error) {
	costs := make([]cost, len(commands))
	for i, command := range commands {
		var err error // this run also warms the page cache
		if costs[i].peakKiB, err = s.peakMemory(command); err != nil {
			return nil, err
		}
	}
	runs, cpus := make([]func() error, len(commands)), make([][]time.Duration, len(commands))
	for i, command := range commands {
		runs[i] = func() error {
			process := exec.Command(command[0], command[1:]...)
			if err := process.Run(); err != nil {
				return fmt.Errorf("%s: %w", process, err)
			}
			cpus[i] = append(cpus[i], process.ProcessState.UserTime()+process.ProcessState.SystemTime())
			return nil
		}
	}
	walls, err := inTurn(rounds, runs...)
	for i, wall := range walls {
		costs[i].wall, costs[i].cpu = wall, median(cpus[i])
	}
	return costs, err
}

// inTurn returns the median wall time of each contender.
func inTurn(rounds int, contenders ...func() error) (medians []time.Duration, err error) {
	walls := make([][]time.Duration, len(contenders))
	for round := range rounds {
		for turn := range contenders {
			i := (round + turn) % len(contenders) // each goes first in turn
			start := time.Now()
			if err := contenders[i](); err != nil {
				return nil, err
			}
			walls[i] = append(walls[i], time.Since(start))
		}
	}
	for _, samples := range walls {
		medians = append(medians, median(samples))
	}
	return medians, nil
}

// peakMemory asks GNU time, in a run of its own. Linux starts a child's peak at
// its parent's size, and this program is larger than tcc ever gets.
func (s *settings) peakMemory(command []string) (kiB int, err error) {
	report := filepath.Join(s.scratch, "memory")
	if _, err := output(append([]string{"/usr/bin/time", "-f", "%M", "-o", report}, command...)...); err != nil {
		return 0, err
	}
	text, err := os.ReadFile(report)
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(string(bytes.TrimSpace(text)))
}

// output runs a command that must succeed, and returns what it prints.
func output(command ...string) (string, error) {
	process := exec.Command(command[0], command[1:]...)
	var messages strings.Builder // warnings are no concern here
	process.Stderr = &messages
	text, err := process.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", process, err, &messages)
	}
	return strings.TrimSpace(string(text)), nil
}

func median[T cmp.Ordered](samples []T) T {
	return slices.Sorted(slices.Values(samples))[len(samples)/2]
}

// printHeading starts a table whose first column is text and whose others are figures.
func printHeading(title string, columns ...string) {
	fmt.Printf("\n%s\n\n", title)
	printRow(columns...)
	fmt.Printf("|---|%s\n", strings.Repeat("--:|", len(columns)-1))
}

func printRow(cells ...string) {
	fmt.Printf("| %s |", cells[0])
	for _, cell := range cells[1:] {
		fmt.Printf(" %s |", cell)
	}
	fmt.Println()
}
