package main

import (
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// slowMonitor lets the kernel put off the end of this process's sleeps. Go's monitor thread takes some sixty short
// ones as a program starts, and setting their timers is an eighth of the time that a small file takes.
// Child processes inherit this, so it is not for a run that starts the user's program.
func slowMonitor() {
	const slack = 10 * time.Millisecond
	syscall.AllThreadsSyscall(syscall.SYS_PRCTL, unix.PR_SET_TIMERSLACK, uintptr(slack), 0) // a refusal costs only time
}
