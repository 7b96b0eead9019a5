//go:build !unix

package driver

import (
	"io/fs"
	"path/filepath"
	"strings"
)

// A fileIdentity is the same for every name of a file, apart from its hard links.
type fileIdentity struct{ path string }

func identityOf(path string, _ fs.FileInfo) fileIdentity {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return fileIdentity{strings.ToLower(path)}
}

func acceptsFiles(string) bool { return true }
