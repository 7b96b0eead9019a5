// Package runtime carries the blocks runtime, a small C library, inside the
// compiler. The driver compiles it and links it into programs that use blocks.
package runtime

import (
	"embed"
	"io/fs"
)

//go:embed blocks/runtime.c
var source string

//go:embed macos/available.c
var availability string

//go:embed blocks/*.h
var headers embed.FS

// Source returns the runtime's one translation unit. It needs the C library's
// headers and those of Headers, and is meant to be compiled with -O2 -fPIC.
func Source() []byte {
	return []byte(source)
}

// Headers returns a directory that holds Block.h and Block_private.h.
func Headers() fs.FS {
	directory, _ := fs.Sub(headers, "blocks") // fails only for a malformed name
	return directory
}

// AvailabilitySource returns the translation unit behind __builtin_available on macOS. It needs no header.
func AvailabilitySource() []byte { return []byte(availability) }
