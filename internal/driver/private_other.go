//go:build !unix

package driver

import "io/fs"

// isPrivate is true where each user has a temporary directory of their own.
func isPrivate(fs.FileInfo) bool { return true }
