package driver

import (
	"context"

	"minicc/target"
)

// A toolchain is what the driver must know of an operating system's tools and libraries.
type toolchain interface {
	findBackEnd() (backEnd, error)

	// planLink returns the linker's command, with its search paths and start files, or else why clang must link.
	planLink() (*linkerCommand, error)

	// clangFlags tells clang which linker and libraries to use.
	clangFlags() []string

	// supportLibraries returns what follows the user's inputs, spelled for clang.
	supportLibraries(context.Context) ([]string, error)

	// outputFlags tells the linker what it cannot see in the name that it writes to, spelled for clang.
	outputFlags(jobs []*job, written string) ([]string, error)

	// finishLink does what else a linked file needs while the jobs' objects are still there.
	finishLink(ctx context.Context, jobs []*job, written string) error

	// answer answers a question such as -print-search-dirs, or returns "" to leave it to clang.
	answer(question string) string

	// These say what may be missing, when a header is not found or a link has failed.
	adviseOnHeaders(*Log)
	adviseOnLink(context.Context, *Log)
}

func (s *session) toolchain() toolchain {
	if s.platform.OS == target.MacOS {
		return appleToolchain{s}
	}
	return gnuToolchain{s}
}
