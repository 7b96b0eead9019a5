package driver

// Build systems ask a compiler about itself, and parse the answers.

import (
	"context"
	"fmt"
	"slices"

	"minicc"
)

// Version returns the text of --version. It begins as clang's does, because
// Meson looks for that word and takes the first version number.
func (invocation *Invocation) Version() string {
	return fmt.Sprintf("clang version %s (minicc %s)\nTarget: %s\nThread model: posix\n",
		minicc.ClangVersion, minicc.Version, invocation.Compiler.Triple())
}

// PrintBlocksRuntime prints the path of an object that holds the blocks runtime.
func PrintBlocksRuntime(ctx context.Context, invocation *Invocation, streams Streams) error {
	return inSession(ctx, invocation, streams, func(s *session) error {
		runtime, err := s.blocksRuntime(ctx)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(s.Out, runtime.object)
		return err
	})
}

// AskBackEnd passes on a question about linking, such as -print-search-dirs.
func AskBackEnd(ctx context.Context, invocation *Invocation, streams Streams, question string) error {
	return inSession(ctx, invocation, streams, func(s *session) error {
		return s.runBackEnd(ctx, slices.Concat([]string{question}, s.targetFlags(), s.CommonFlags), Streams{Out: s.Out, Err: s.Err})
	})
}
