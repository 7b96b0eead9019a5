package main

import (
	"syscall"
	"unsafe"
)

// restoreDefault gives a signal the kernel's own action. Go's, for SIGQUIT and SIGABRT, prints every goroutine.
func restoreDefault(signal syscall.Signal) {
	var action [4]uint64 // a struct sigaction of zeros is SIG_DFL
	const maskSize = 8
	syscall.RawSyscall6(syscall.SYS_RT_SIGACTION, uintptr(signal), uintptr(unsafe.Pointer(&action)), 0, maskSize, 0, 0)
}
