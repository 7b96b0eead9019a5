package driver

// Some flags ask for files beside a job's output: split debug information, the
// sizes of frames, LLVM's remarks, the results of the steps on the way, and the command itself.

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"minicc"
	"minicc/codegen"
)

// Sides says which side files are wanted.
type Sides struct {
	Steps        StepPlace // -save-temps
	StackUsage   bool
	Record       Record
	KeepsSplit   bool     // split debug information stays in the object, where the linker passes over it
	Entry        string   // -MJ: the file for the entries of a compilation database
	EntryCommand []string // the compiler and its flags, without the inputs and outputs
}

// StepPlace says where the results of a job's steps are kept.
type StepPlace uint8

const (
	Nowhere StepPlace = iota
	InCurrentDirectory
	BesideOutput
)

// sideFiles are the names of a job's. One that is not wanted is "".
type sideFiles struct {
	debug, stackUsage, notes, record   string
	preprocessed, ir, assembly, object string
}

func (f *sideFiles) names() []string {
	return []string{f.debug, f.stackUsage, f.notes, f.record, f.preprocessed, f.ir, f.assembly, f.object}
}

func (s *session) splitsDebug() bool {
	code := &s.Compiler.Code
	return code.Debug != codegen.DebugNone && code.DebugForm == codegen.DebugSplit
}

// sideObstacle names the flag that wants a side file which only LLVM writes, or returns "".
func (s *session) sideObstacle() string {
	switch {
	case s.splitsDebug():
		return "-gsplit-dwarf"
	case s.Sides.StackUsage:
		return "-fstack-usage"
	case s.Sides.Record.Wanted:
		return "-fsave-optimization-record"
	case s.Sides.Steps != Nowhere:
		return "-save-temps"
	}
	return ""
}

func (s *session) nameSideFiles(j *job) {
	if s.Stage > Assembly || s.precompiles(j.Input) || s.sideObstacle() == "" && !s.CoverageNotes {
		return
	}
	name := func(wanted bool, stem, extension string) string {
		if !wanted || filepath.Clean(stem+extension) == filepath.Clean(j.output) {
			return ""
		}
		return stem + extension
	}
	makesCode := j.Language.hasIR() && !s.EmitLLVM && !s.LinkTimeOptimize
	j.sides.debug = name(makesCode && s.splitsDebug() && !s.Sides.KeepsSplit, s.sideStem(j), ".dwo")
	j.sides.stackUsage = name(makesCode && s.Sides.StackUsage, s.sideStem(j), ".su")
	j.sides.notes = name(j.Language.isC() && s.CoverageNotes, s.sideStem(j), ".gcno")
	j.sides.record = s.recordName(j)
	if s.Sides.Steps == Nowhere {
		return
	}
	stem := localName(j.Input, "")
	if s.Sides.Steps == BesideOutput {
		directory, _ := filepath.Split(s.Output)
		stem = directory + stem
	}
	j.sides.preprocessed = name(j.Language == C, stem, ".i")
	j.sides.ir = name(j.Language.isC() && !s.EmitLLVM, stem, ".ll")
	j.sides.assembly = name(s.Stage <= Object && (makesCode || j.Language == AssemblerWithPP), stem, ".s")
	j.sides.object = name(s.Stage == Link, stem, ".o")
}

// sideStem is the output's name without its extension. In a link it is that of the program and then the input's.
func (s *session) sideStem(j *job) string {
	switch {
	case s.Output == "-", s.Output == os.DevNull:
		return localName(j.Input, "")
	case s.Stage == Link:
		return cmp.Or(s.Output, "a") + "-" + localName(j.Input, "")
	}
	return withExtension(j.output, "")
}

// A stagedFile is written at a path in the private directory, which its flags give to the back end.
type stagedFile struct {
	flags             func(path string) []string
	destination, path string
}

// clangOption returns the flags of a stagedFile that an option of clang's front end names.
func clangOption(name string) func(path string) []string {
	return func(path string) []string { return []string{"-Xclang", name, "-Xclang", path} }
}

// withSideFiles has the back end write its side files into the private directory, and delivers them if it succeeds.
func (s *session) withSideFiles(j *job, translate func(flags []string) error) error {
	flags := s.flagsForIR()
	if s.splitsDebug() && !s.EmitLLVM && !s.LinkTimeOptimize && (s.Stage != Link || j.sides.debug != "") {
		flags = append(flags, "-Xclang", "-split-dwarf-file", "-Xclang", cmp.Or(j.sides.debug, j.output))
	}
	files := []stagedFile{
		{flags: clangOption("-stack-usage-file"), destination: j.sides.stackUsage},
		{flags: s.Sides.Record.flags, destination: j.sides.record},
	}
	if s.Stage <= Object {
		files = append(files, stagedFile{flags: clangOption("-split-dwarf-output"), destination: j.sides.debug})
	}
	files = slices.DeleteFunc(files, func(f stagedFile) bool { return f.destination == "" })
	for i, f := range files {
		path, err := s.temporaryFor(j, filepath.Ext(f.destination))
		if err != nil {
			return err
		}
		files[i].path = path
		flags = append(flags, f.flags(path)...)
	}
	if err := translate(flags); err != nil {
		return err
	}
	for _, f := range files {
		data, err := os.ReadFile(f.path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) { // as it is for a unit without functions
			return fileError("read", f.path, err)
		}
		if f.destination == j.sides.stackUsage {
			data = bytes.ReplaceAll(data, []byte("<stdin>:"), []byte(j.Name+":")) // as an old back end calls the file
		}
		if err := s.produce(f.destination, 0o666, content(data)); err != nil {
			return err
		}
	}
	return nil
}

// keep writes a side file, if it is wanted and has not turned out to be an input.
func (s *session) keep(name string, write func(io.Writer) error) error {
	if name == "" || s.DryRun || s.outputs.isSpared(name) {
		return nil
	}
	return s.produce(name, 0o666, write)
}

// keepSteps takes each step again, without its messages. If the job has failed, the preprocessed text may show why.
func (s *session) keepSteps(ctx context.Context, j *job, failure error) error {
	if s.DryRun || !j.Language.hasIR() {
		return failure
	}
	source, err := s.read(j)
	if err == nil {
		err = s.keep(j.sides.preprocessed, func(w io.Writer) error {
			// This may read further than a compilation that has given up.
			result, err := minicc.Preprocess(ctx, w, source, &s.Compiler, minicc.Listing{})
			return cmp.Or(err, s.protect(pathsOf(result.Dependencies)))
		})
	}
	if failure != nil || err != nil || j.sides.ir == "" && j.sides.assembly == "" {
		return cmp.Or(failure, err)
	}
	module := j.content
	if j.Language.isC() {
		module, err = s.readableIR(ctx, j, source)
		if err != nil {
			return err
		}
	}
	if err := s.keep(j.sides.ir, content(module)); err != nil {
		return err
	}
	return s.keep(j.sides.assembly, func(w io.Writer) error {
		streams := Streams{bytes.NewReader(module), w, &Log{Out: io.Discard}}
		return s.translate(ctx, Input{"-", IR}, append(s.flagsForIR(), "-S"), streams)
	})
}

// readableIR returns the IR that the back end has had, but with names, and without the numbers for its messages.
func (s *session) readableIR(ctx context.Context, j *job, source minicc.Source) ([]byte, error) {
	options, err := s.optionsFor(j)
	if err != nil {
		return nil, err
	}
	b, _ := s.backEnd() // the job has used it
	options.Code.BackendVersion = b.version
	options.Code.DiscardNames = false
	options.Code.LocatesSites = false
	var text bytes.Buffer
	_, err = minicc.WriteIR(ctx, &text, source, &options)
	return text.Bytes(), err
}
