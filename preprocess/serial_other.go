//go:build !unix

package preprocess

import "io/fs"

func serialNumber(fs.FileInfo) uint64 { return 0 }
