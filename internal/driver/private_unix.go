//go:build unix

package driver

import (
	"io/fs"
	"os"
	"syscall"
)

// isPrivate reports whether the user owns a file and nobody else can reach it.
func isPrivate(info fs.FileInfo) bool {
	return int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid() && info.Mode().Perm()&0o077 == 0
}
