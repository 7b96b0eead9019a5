package main

// First touches of small pages are a quarter of the time that a file takes. Go has no way to ask for huge ones, and
// advice about addresses that it has not yet mapped is lost when it does. So a block is taken from the heap and given
// back, and then marked. The block is a goroutine's stack, since that alone is given back without a collection, which
// would cost a small file all that it gains. If Go's allocator changes, only the speed is lost.

import (
	"runtime"
	"syscall"
	"unsafe"

	"minicc/internal/stack"
)

// preferHugePages marks as much of the heap as this much source text is likely to need.
func preferHugePages(sourceSize int64) {
	const small, large = 64 << 20, 256 << 20
	switch {
	case sourceSize >= 1<<20:
		markHeap[[large / 3]byte](large)
	case sourceSize > 0:
		markHeap[[small / 3]byte](small)
	}
}

// markHeap marks the next size bytes of the heap. That must be the least power of two that holds two of Block.
func markHeap[Block any](size uintptr) {
	start := skipToHugePage()
	done := make(chan struct{})
	go func() {
		stack.Grow[Block]()
		close(done)
	}()
	<-done
	syscall.RawSyscall(syscall.SYS_MADVISE, start, size, syscall.MADV_HUGEPAGE) // the kernel is free to refuse
}

// skipToHugePage uses up, without touching it, the rest of the huge page that the heap has begun with small ones.
// It returns the address at which the heap goes on.
func skipToHugePage() uintptr {
	const hugePage = 2 << 20
	probe := make([]byte, 256<<10) // too large for the stack, or for a gap that the heap has left
	end := uintptr(unsafe.Pointer(&probe[0])) + uintptr(len(probe))
	rest := make([]byte, -end%hugePage)
	runtime.KeepAlive(rest)
	return end + uintptr(len(rest))
}
