package main

import (
	"fmt"
	"os"
	"syscall"
)

// execute returns only if it fails.
func execute(program *os.File, arguments []string) error {
	return syscall.Exec(fmt.Sprint("/proc/self/fd/", program.Fd()), arguments, os.Environ())
}
