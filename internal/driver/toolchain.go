package driver

import (
	"context"

	"minicc/target"
)

// A toolchain is what the driver must know of an operating system's tools and libraries.
type toolchain interface {
	// planLink returns the linker's command, with its search paths and start files, or else why clang must link.
	planLink() (*linkerCommand, error)

	// clangFlags tells clang which linker and libraries to use.
	clangFlags() []string

	// supportLibraries returns what follows the user's inputs, spelled for clang.
	supportLibraries(context.Context) ([]string, error)

	// answer answers a question such as -print-search-dirs, or returns "" to leave it to clang.
	answer(question string) string

	// These return the packages that the system's headers, and a link, may lack.
	headerRequirements() []target.Requirement
	linkRequirements(context.Context) []target.Requirement
}

func (s *session) toolchain() toolchain { return gnuToolchain{s} }
