package driver

// Codegen makes the checks of undefined behaviour itself. All else that watches a program is a pass of LLVM's, over
// the functions that the IR marks. The libraries behind both are clang's, so clang links.

import (
	"cmp"
	"os"
	"path/filepath"

	"minicc"
	"minicc/codegen"
	"minicc/sanitize"
)

// Coverage is what is wanted for gcov.
type Coverage struct {
	CoverageNotes, CoverageCounts bool
	CoverageDir                   string // -fprofile-dir
}

// sanitizerFlags has the back end instrument the functions that the IR marks, and link the sanitizers' libraries.
func (s *session) sanitizerFlags() (flags []string) {
	code := &s.Compiler.Code
	for _, sanitizer := range []struct {
		isOn bool
		name string
	}{
		{code.SanitizeAddress, "address"}, {code.SanitizeThread, "thread"}, {code.SanitizeMemory, "memory"},
		{s.SanitizeLeaks, "leak"},
	} {
		if sanitizer.isOn {
			flags = append(flags, "-fsanitize="+sanitizer.name)
		}
	}
	return flags
}

// sanitizesMemory reports whether a sanitizer watches each access.
func (s *session) sanitizesMemory() bool {
	code := &s.Compiler.Code
	return code.SanitizeAddress || code.SanitizeThread || code.SanitizeMemory
}

// passObstacle names what asks for a pass of LLVM's over the program, or returns "".
func (s *session) passObstacle() string {
	switch {
	case s.sanitizesMemory() || s.Compiler.Code.Checks.Enabled.Has(sanitize.LocalBounds):
		return "a sanitizer"
	case s.CoverageNotes || s.CoverageCounts:
		return "coverage"
	}
	return ""
}

// passFlags asks the back end for those passes.
func (s *session) passFlags() []string {
	flags := s.sanitizerFlags()
	if checks := s.Compiler.Code.Checks; checks.Enabled.Has(sanitize.LocalBounds) {
		flags = append(flags, "-fsanitize=local-bounds")
		if !checks.Traps.Has(sanitize.LocalBounds) {
			recovery := "-fsanitize-recover"
			if checks.Fatal.Has(sanitize.LocalBounds) {
				recovery = "-fno-sanitize-recover"
			}
			flags = append(flags, "-fno-sanitize-trap=local-bounds", recovery+"=local-bounds")
		}
	}
	if s.CoverageNotes {
		flags = append(flags, "-ftest-coverage")
	}
	if s.CoverageCounts {
		flags = append(flags, "-fprofile-arcs")
	}
	return flags
}

// libraryFlags has clang link the libraries that instrumented code calls.
func (s *session) libraryFlags() []string {
	flags := s.sanitizerFlags()
	if s.Compiler.Code.Checks.Reported() != 0 {
		flags = append(flags, "-fsanitize=undefined")
	}
	if s.CoverageCounts {
		flags = append(flags, "-fprofile-arcs")
	}
	return flags
}

// findCheckLibrary learns which checks can be reported. Without a clang, objects are made for the newest.
func (s *session) findCheckLibrary() {
	if checks := &s.Compiler.Code.Checks; checks.Reported() != 0 && s.Stage <= Assembly {
		if b, err := s.backEnd(); err == nil {
			checks.Runtime = b.version
		}
	}
}

// optionsFor returns the options for a job's C. The program may run anywhere, so gcov's files have absolute names.
func (s *session) optionsFor(j *job) (options minicc.Options, err error) {
	options = s.Compiler
	options.Code.LinkTimeOptimize = s.LinkTimeOptimize
	if !s.CoverageNotes && !s.CoverageCounts || s.Stage > Assembly {
		return options, nil
	}
	here, err := os.Getwd()
	absolute := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return here + string(filepath.Separator) + path
	}
	stem := s.sideStem(j)
	options.Code.Directory = cmp.Or(options.Code.Directory, here)
	options.Code.Coverage = codegen.Coverage{
		Notes: absolute(stem + ".gcno"),
		Data:  absolute(filepath.Join(s.CoverageDir, stem+".gcda")),
	}
	return options, err
}
