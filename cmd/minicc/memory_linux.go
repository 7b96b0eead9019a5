package main

import "syscall"

// preferHugePages gives the kernel advice, which it is free to refuse.
func preferHugePages(block []byte) { _ = syscall.Madvise(block, syscall.MADV_HUGEPAGE) }
