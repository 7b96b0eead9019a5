package driver

// This file takes one job to the run's stage, by the library, the back end or both.

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"minicc"
	"minicc/codegen"
	"minicc/diag"
)

func (s *session) runJob(ctx context.Context, j *job) error {
	start := time.Now()
	defer func() {
		j.content = nil
		s.showTime(j.messages, j.Name, "in all", time.Since(start))
	}()
	write := func(w io.Writer) error { return s.translateJob(ctx, j, w) }
	switch {
	case j.output == "":
		return write(io.Discard)
	case s.Sides.Steps == Nowhere:
		return s.produce(j.output, 0o666, write)
	}
	var output bytes.Buffer
	if err := s.keepSteps(ctx, j, write(&output)); err != nil {
		return err
	}
	if err := s.keep(j.sides.object, content(output.Bytes())); err != nil {
		return err
	}
	return s.produce(j.output, 0o666, content(output.Bytes()))
}

func (s *session) translateJob(ctx context.Context, j *job, output io.Writer) error {
	if s.Verbose && !s.DryRun && j.Language.isC() {
		s.describeSearch(j.messages)
	}
	if j.isNative {
		done, err := s.compileNatively(ctx, j, output)
		if done || err != nil {
			return err
		}
	}
	switch {
	case s.precompiles(j.Input):
		return s.precompile(ctx, j, output)
	case j.Language.isC():
		return s.compileC(ctx, j, output)
	case j.Language == IR:
		return s.compileIR(ctx, j, output)
	}
	return s.assemble(ctx, j, output)
}

// compileC takes a C file to the run's stage.
func (s *session) compileC(ctx context.Context, j *job, output io.Writer) error {
	options, err := s.optionsFor(j)
	if err != nil {
		return err
	}
	if !s.usesBackEnd() {
		_, err := s.runFrontEnd(ctx, j, output, &options)
		if err != nil || s.Stage != Object || j.isLinked {
			return err
		}
		return s.writeModule(output, j.module)
	}
	b, err := s.backEnd()
	if err != nil {
		return err
	}
	options.Code.BackendVersion = b.version
	reportsLines := j.sides.stackUsage != "" || j.sides.record != ""
	if reportsLines && options.Code.Debug == codegen.DebugNone {
		options.Code.Debug = codegen.DebugLines
		options.Code.DebugForm = codegen.DebugUnwritten
	}
	frontEnd := func(w io.Writer) ([]minicc.Diagnostic, error) { return s.runFrontEnd(ctx, j, w, &options) }
	return s.withSideFiles(j, func(flags []string) error {
		return s.translateIR(ctx, frontEnd, flags, output, j.messages)
	})
}

// runFrontEnd calls the library, shows its messages, and writes the make rule if one is wanted.
// It returns the places in the C that the back end's messages may be about.
func (s *session) runFrontEnd(
	ctx context.Context, j *job, w io.Writer, options *minicc.Options,
) (sites []minicc.Diagnostic, err error) {
	if s.DryRun {
		return nil, nil
	}
	source, mapped, err := s.readOrMap(j)
	if err != nil {
		return nil, err
	}
	defer mapped.close()
	source.Streams = j.streams

	start := time.Now()
	result, err := s.callLibrary(ctx, j, w, source, options)
	if s.startsAgain(err) {
		j.streams = result.Streams
		return nil, err
	}
	if err := mapped.check(); err != nil {
		return nil, err
	}
	s.showResult(j, &result, time.Since(start))

	assembled := s.assemblerIncludes([]byte(strings.Join(result.Assembly, "\n")))
	refusal := s.protect(append(pathsOf(result.Dependencies), assembled...))
	if err != nil || refusal != nil || j.ruleFile == "" {
		return result.Sites, cmp.Or(err, refusal)
	}
	return result.Sites, s.writeRule(j, result.Dependencies)
}

// callLibrary makes the one call that the job needs. It writes to w, or else leaves a module in the job.
func (s *session) callLibrary(
	ctx context.Context, j *job, w io.Writer, source minicc.Source, options *minicc.Options,
) (result minicc.Result, err error) {
	switch {
	case s.precompiles(j.Input):
		return checkHeader(ctx, j.Name, *options)
	case s.Stage == Check:
		return minicc.Check(ctx, source, options)
	case j.isNative:
		return minicc.WriteObject(ctx, w, source, options)
	case j.isLinked, s.Stage == Object && !s.usesBackEnd():
		j.module, result, err = minicc.Compile(ctx, source, options)
		return result, err
	case s.Describe != nil:
		unit, result, err := minicc.Describe(ctx, source, options)
		if err != nil {
			return result, err
		}
		return result, s.Describe(w, unit)
	case s.Stage >= Preprocess:
		return minicc.Preprocess(ctx, w, source, options, s.Listing)
	}
	return minicc.WriteIR(ctx, w, source, options)
}

func (s *session) showResult(j *job, result *minicc.Result, spent time.Duration) {
	showInclusions(j.messages, result.Inclusions)
	j.messages.add(result.Diagnostics...)
	s.showFrontEndTimes(j, spent, result.ParseTime)
	if slices.ContainsFunc(result.Diagnostics, isFatal) {
		s.toolchain().adviseOnHeaders(j.messages)
	}
	if os.Getenv("MINICC_STACK") != "" {
		j.messages.Write(result.Stack)
	}
}

func pathsOf(dependencies []minicc.Dependency) []string {
	paths := make([]string, len(dependencies))
	for i, dependency := range dependencies {
		paths[i] = dependency.Path
	}
	return paths
}

// isFatal is true of a header that is not found.
func isFatal(d minicc.Diagnostic) bool { return d.Severity == diag.SeverityFatal }

// compileIR takes a file of IR to the run's stage. Only a change of its form is made without the back end.
func (s *session) compileIR(ctx context.Context, j *job, output io.Writer) error {
	if j.isLinked {
		return s.readModule(j)
	}
	if s.EmitLLVM && !s.changesIR() {
		if err := s.readModule(j); err != nil {
			return err
		}
		return s.writeModule(output, j.module)
	}
	b, err := s.backEnd()
	if err != nil {
		return err
	}
	if err := s.checkOptimiser(b); err != nil {
		return err
	}
	if err := s.protectAssemblyOfIR(j.Name); err != nil {
		return err
	}
	if j.sides.assembly != "" && !s.DryRun { // keepSteps needs the content too
		if _, _, err := s.readBytes(j); err != nil {
			return err
		}
	}
	streams := Streams{Out: output, Err: j.messages}
	input := j.Input
	if j.content != nil && isStream(j.Name) {
		input.Name = "-"
		streams.In = bytes.NewReader(j.content)
	} else if j.Name == "-" {
		streams.In = s.In
	}
	return s.withSideFiles(j, func(flags []string) error { return s.translate(ctx, input, flags, streams) })
}

// protectAssemblyOfIR protects the files that the assembly in a file of IR includes.
func (s *session) protectAssemblyOfIR(name string) error {
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() || len(s.outputs.existing) == 0 {
		return nil
	}
	const escapedQuote = `\22`
	text, _ := os.ReadFile(name) // the back end reports a failure
	text = bytes.ReplaceAll(text, []byte(escapedQuote), []byte(`"`))
	return s.protect(s.assemblerIncludes(text))
}
