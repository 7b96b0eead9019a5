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
		if s.platform.HasBlocksRuntime {
			return fmt.Errorf("%s needs no blocks runtime: its C library has one", s.platform.Name)
		}
		runtime, err := s.blocksRuntime(ctx)
		if err != nil {
			return err
		}
		return s.Print(runtime.object + "\n")
	})
}

// Ask answers a question about linking, such as -print-search-dirs. What only clang can know is passed on.
func Ask(ctx context.Context, invocation *Invocation, streams Streams, question string) error {
	return inSession(ctx, invocation, streams, func(s *session) error {
		if answer := s.toolchain().answer(question); answer != "" {
			return s.Print(answer + "\n")
		}
		if _, err := s.backEnd(); err != nil {
			if _, name := splitFlag(question); name != "" {
				return s.Print(name + "\n") // as cc says that it has no such file
			}
			return fmt.Errorf("only clang can answer '%s', and %w", question, err)
		}
		arguments := slices.Concat([]string{question}, s.toolchain().clangFlags(), s.CommonFlags)
		return writeError("-", s.relay(ctx, arguments, Streams{Out: s.Out, Err: s.Err}))
	})
}
