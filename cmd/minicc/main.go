// Minicc is a C compiler with the command line of cc.
//
//	minicc file.c -o file.ll    writes LLVM IR
//	minicc -c file.c            writes an object
//	minicc file.c -o program    links a program
//	minicc run file.c args      links a program and runs it
//	minicc describe file.h      prints its declarations as JSON
//	minicc layout file.c        shows its structures and blocks
//
// This package reads the command line; internal/driver acts on it.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"

	"golang.org/x/term"

	"minicc/internal/driver"
)

func main() { mainOn(driver.Host{OS: runtime.GOOS, Arch: runtime.GOARCH, Version: systemVersion()}) }

func mainOn(host driver.Host) {
	tuneRuntime(os.Args[1:])
	ctx := watchSignals()
	log := &driver.Log{Out: os.Stderr, Colour: wantsColour()}
	err := run(ctx, host, os.Args[1:], driver.Streams{In: os.Stdin, Out: os.Stdout, Err: log})
	if interrupt, ok := context.Cause(ctx).(interruption); ok {
		interrupt.resume()
	}
	log.Report(err)
	if log.Close() != nil || err != nil {
		os.Exit(1)
	}
}

// tuneRuntime suits Go's runtime to the size of the job. It comes first, while there are few threads to tell.
func tuneRuntime(arguments []string) {
	const worthTwoWorkers = 256 << 10 // slowMonitor would delay one that waits for work
	size := sourceSize(arguments)
	if size > 0 && size < worthTwoWorkers && !slices.Contains(arguments, "run") {
		slowMonitor()
	}
	tuneMemory(size)
}

// wantsColour is the choice that holds unless an option makes another.
func wantsColour() bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && term.IsTerminal(int(os.Stderr.Fd()))
}

// An interruption is the signal that cancelled the run.
type interruption struct{ os.Signal }

func (i interruption) Error() string { return i.String() }

// resume lets the signal end the process after all, so that make and the shell see it.
func (i interruption) resume() {
	restoreDefault(i.Signal.(syscall.Signal))
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(i.Signal) == nil {
		select {}
	}
}

// watchSignals returns a context that an interrupt cancels, which gives the
// driver time to remove its unfinished files.
func watchSignals() context.Context {
	ctx, cancel := context.WithCancelCause(context.Background())
	watched := []os.Signal{
		os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGABRT, syscall.SIGPIPE,
	}
	signals := make(chan os.Signal, len(watched))
	for _, s := range watched {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		for s := range signals {
			if s != syscall.SIGPIPE { // once it is watched, a closed pipe is an error of the write
				cancel(interruption{s})
			}
		}
	}()
	return ctx
}
