//go:build unix

package driver

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/unix"
)

// A fileIdentity is the same for every name of a file.
type fileIdentity struct{ device, inode uint64 }

func identityOf(_ string, info fs.FileInfo) fileIdentity {
	status := info.Sys().(*syscall.Stat_t)
	return fileIdentity{uint64(status.Dev), uint64(status.Ino)}
}

// acceptsFiles reports whether the user may make a file in a directory.
func acceptsFiles(directory string) bool { return unix.Access(directory, unix.W_OK) == nil }
