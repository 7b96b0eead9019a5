//go:build unix

package preprocess

import (
	"io/fs"
	"syscall"
)

// serialNumber returns a file's inode, or 0 if it is not one of the machine's.
func serialNumber(info fs.FileInfo) uint64 {
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		return stat.Ino
	}
	return 0
}
