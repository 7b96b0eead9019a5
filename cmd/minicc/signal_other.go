//go:build !linux

package main

import (
	"os/signal"
	"syscall"
)

func restoreDefault(s syscall.Signal) { signal.Reset(s) }
