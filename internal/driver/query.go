package driver

// Build systems ask a compiler about itself, and parse the answers.

import (
	"context"
	"fmt"
	"slices"
	"strings"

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
		return s.Print(runtime.object + "\n")
	})
}

// Ask answers a question about linking, such as -print-search-dirs. What only clang can know is passed on.
func Ask(ctx context.Context, invocation *Invocation, streams Streams, question string) error {
	return inSession(ctx, invocation, streams, func(s *session) error {
		if answer := s.answer(question); answer != "" {
			return s.Print(answer + "\n")
		}
		if _, err := s.backEnd(); err != nil {
			if _, name := splitFlag(question); name != "" {
				return s.Print(name + "\n") // as cc says that it has no such file
			}
			return fmt.Errorf("only clang can answer '%s', and %w", question, err)
		}
		arguments := slices.Concat([]string{question}, s.targetFlags(), s.CommonFlags)
		return writeError("-", s.relay(ctx, arguments, Streams{Out: s.Out, Err: s.Err}))
	})
}

// answer returns "" if it does not know.
func (s *session) answer(question string) string {
	r, err := readLinkFlags(s.CommonFlags)
	if err != nil || s.BackEnd == LLVM {
		return ""
	}
	t, err := s.findToolchain(r.prefixes)
	if err != nil {
		return ""
	}
	switch kind, name := splitFlag(question); {
	case kind == "-print-search-dirs":
		programs := slices.Concat(t.prefixes, []string{t.ownPrograms()})
		return "programs: =" + strings.Join(programs, ":") + "\nlibraries: =" + strings.Join(t.libraries, ":")
	case kind == "-print-libgcc-file-name":
		return t.file("libgcc.a")
	case kind == "-print-multi-directory":
		return "."
	case kind == "-print-multi-lib":
		return ".;"
	case kind == "-print-file-name" && name != "include": // gcc's own headers do not suit minicc
		return t.file(name)
	case kind == "-print-prog-name" && name != "":
		return s.findProgram(t, name)
	}
	return ""
}
