package main

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// prepareHeap advises the kernel about a block that is about to be freed. The kernel is free to refuse.
// The function that it returns has the first bytes of the block cleared on another core, and changes no data.
func prepareHeap(block []byte) (populate func(size int64)) {
	_ = unix.Madvise(block, unix.MADV_HUGEPAGE)
	start := uintptr(unsafe.Pointer(&block[0])) // not a pointer, which would keep the block
	return func(size int64) {
		if runtime.NumCPU() > 1 {
			go unix.Syscall(unix.SYS_MADVISE, start, uintptr(size), unix.MADV_POPULATE_WRITE)
		}
	}
}
