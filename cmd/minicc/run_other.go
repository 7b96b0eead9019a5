//go:build !linux

package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
)

// execute runs a copy of the program and ends as that does, since only Linux can run a file without a name.
func execute(program *os.File, arguments []string) error {
	directory, err := os.MkdirTemp("", "minicc-run-")
	if err != nil {
		return err
	}
	state, err := runCopy(program, filepath.Join(directory, "program"), arguments)
	os.RemoveAll(directory)
	if err != nil {
		return err
	}
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		os.Exit(128 + int(status.Signal())) // as a shell reports it
	}
	os.Exit(state.ExitCode())
	return nil
}

func runCopy(program *os.File, path string, arguments []string) (*os.ProcessState, error) {
	data, err := io.ReadAll(program)
	if err == nil {
		err = os.WriteFile(path, data, 0o700)
	}
	if err != nil {
		return nil, err
	}
	process := &exec.Cmd{Path: path, Args: arguments, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	requests := make(chan os.Signal, 1) // the terminal's own signals reach the program directly
	signal.Notify(requests, syscall.SIGTERM)
	if err := process.Start(); err != nil {
		return nil, err
	}
	go func() { process.Process.Signal(<-requests) }()
	err = process.Wait()
	if _, hasEnded := errors.AsType[*exec.ExitError](err); err != nil && !hasEnded {
		return nil, err
	}
	return process.ProcessState, nil
}
