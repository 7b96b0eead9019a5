package driver

// The back end preprocesses assembly and assembles it in two runs. The line
// markers between them tell which headers it has read.

import (
	"bytes"
	"context"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"minicc"
)

// assemble takes a .s or a .S file to the run's stage.
func (s *session) assemble(ctx context.Context, j *job, output io.Writer) error {
	var source minicc.Source
	var err error
	if !s.DryRun {
		source, err = s.read(j)
		if err != nil {
			return err
		}
	}
	flags := slices.Concat(s.translationFlags(), s.AssemblerFlags)
	run := func(input Input, text []byte, w io.Writer, more ...string) error {
		return s.translate(ctx, input, slices.Concat(flags, more), Streams{bytes.NewReader(text), w, j.messages})
	}

	original := j.Input
	if info, err := os.Stat(j.Name); err == nil && !info.Mode().IsRegular() {
		original.Name = "-" // a pipe cannot be read again
	}
	input, text := original, source.Text
	if j.Language == AssemblerWithPP {
		var preprocessed bytes.Buffer
		if err := run(original, source.Text, &preprocessed, "-E", "-Wno-unknown-warning-option"); err != nil {
			return err
		}
		input, text = Input{"-", Assembler}, preprocessed.Bytes()
	}
	headers := enteredFiles(text)
	if err := s.protect(append(pathsOf(headers), s.assemblerIncludes(text)...)); err != nil {
		return err
	}
	if err := s.keep(j.sides.assembly, content(text)); err != nil {
		return err
	}
	switch {
	case s.Stage <= Object:
		err = run(input, text, output, "-Wno-unknown-warning-option")
	case s.Stage == Preprocess && s.Listing != minicc.Listing{}:
		err = run(original, source.Text, output, listingFlags(s.Listing)...)
	default:
		_, err = output.Write(text)
	}
	if err != nil || j.ruleFile == "" {
		return err
	}
	return s.writeRule(j, headers)
}

// listingFlags asks for a form of -E's output, without the warnings that the first run has shown.
func listingFlags(listing minicc.Listing) []string {
	flags := []string{"-w"}
	add := func(wanted bool, flag string) {
		if wanted {
			flags = append(flags, flag)
		}
	}
	add(listing.NoLineMarkers, "-P")
	add(listing.KeepComments, "-C")
	add(listing.KeepDefines, "-dD")
	add(listing.MacrosOnly, "-dM")
	add(listing.DirectivesOnly, "-fdirectives-only")
	return flags
}

// enteredFiles returns, once each, the files of the line markers that say `# 1 "name" 1`. A system header's adds 3.
func enteredFiles(text []byte) (files []minicc.Dependency) {
	seen := map[string]bool{"<built-in>": true, "<command line>": true}
	for line := range bytes.Lines(text) {
		marker, found := bytes.CutPrefix(line, []byte("# 1 "))
		if !found {
			continue
		}
		path, rest := cutQuoted(marker)
		flags := strings.Fields(rest)
		if path != "" && slices.Contains(flags, "1") && !seen[path] {
			seen[path] = true
			files = append(files, minicc.Dependency{Path: path, System: slices.Contains(flags, "3")})
		}
	}
	return files
}

// cutQuoted returns the value of the string literal that text begins with, or "", and what follows it.
func cutQuoted(text []byte) (value, rest string) {
	rest = strings.TrimSpace(string(text))
	literal, _ := strconv.QuotedPrefix(rest)
	value, _ = strconv.Unquote(literal)
	return value, rest[len(literal):]
}

// assemblerDirectories returns the include directories in which .include and .incbin look too.
func (s *session) assemblerDirectories() []string {
	return slices.Concat(s.Compiler.QuoteDirs, s.Compiler.IncludeDirs, s.Compiler.SystemDirs)
}

// assemblerIncludes returns the files that text reads with .include and .incbin, and those that they read.
func (s *session) assemblerIncludes(text []byte) (files []string) {
	directories := append([]string{"."}, s.assemblerDirectories()...)
	for _, flag := range slices.Concat(s.CodeFlags, s.AssemblerFlags) {
		for word := range strings.SplitSeq(strings.TrimPrefix(flag, "-Wa,"), ",") {
			directories = append(directories, strings.TrimPrefix(word, "-I")) // any word may be the value of -I
		}
	}
	seen := make(map[string]bool)
	for waiting := [][]byte{text}; len(waiting) > 0; waiting = waiting[1:] {
		for _, directive := range []string{".include", ".incbin"} {
			for _, after := range bytes.Split(waiting[0], []byte(directive))[1:] {
				line, _, _ := bytes.Cut(after, []byte("\n"))
				name, _ := cutQuoted(line)
				path := findFile(directories, []string{name})
				if path == "" || seen[path] {
					continue
				}
				seen[path] = true
				files = append(files, path)
				if directive == ".include" {
					included, _ := os.ReadFile(path) // the assembler reports a failure
					waiting = append(waiting, included)
				}
			}
		}
	}
	return files
}
