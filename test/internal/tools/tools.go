// Package tools finds and runs the programs that the Go tests drive.
package tools

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
)

// Reporter is what testing.T and rapid.T have in common.
type Reporter interface {
	Helper()
	Fatalf(format string, arguments ...any)
}

// Minicc returns the path of the compiler under test: the value of MINICC, or
// else a fresh build that lasts as long as t.
func Minicc(t *testing.T) string {
	t.Helper()
	if path := os.Getenv("MINICC"); path != "" {
		return path
	}
	path := filepath.Join(t.TempDir(), "minicc")
	Run(t, "go", "build", "-pgo=off", "-o", path, "minicc/cmd/minicc")
	return path
}

// OldestClang returns the name of the oldest back end that is installed: clang-14 on Debian 12, and clang-17 on 13.
func OldestClang() string {
	for version := 14; version < 22; version++ {
		name := "clang-" + strconv.Itoa(version)
		if _, err := exec.LookPath(name); err == nil {
			return name
		}
	}
	return "clang-22"
}

// Run runs a command that must succeed, and returns its standard output.
func Run(t Reporter, command ...string) string {
	t.Helper()
	return Pipe(t, nil, command...)
}

// Pipe is Run with a standard input.
func Pipe(t Reporter, input []byte, command ...string) string {
	t.Helper()
	var messages bytes.Buffer
	process := exec.Command(command[0], command[1:]...)
	process.Stdin, process.Stderr = bytes.NewReader(input), &messages
	output, err := process.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%.4000s", process, err, messages.String())
	}
	return string(output)
}

// WriteFile writes text to a file in directory, and returns the file's path.
func WriteFile(t Reporter, directory, name, text string) string {
	t.Helper()
	path := filepath.Join(directory, name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatalf("%v", err)
	}
	return path
}
