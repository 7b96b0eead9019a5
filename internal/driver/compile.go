package driver

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"minicc"
	"minicc/diag"
)

func (s *session) runJob(ctx context.Context, j *job) error {
	work := s.compileC
	if !j.Language.isC() {
		work = s.compileOther
	}
	if j.output == "" {
		return work(ctx, j, io.Discard)
	}
	return s.produce(j.output, 0o666, func(w io.Writer) error { return work(ctx, j, w) })
}

// compileC takes a C file to the run's stage.
func (s *session) compileC(ctx context.Context, j *job, output io.Writer) error {
	frontEnd := func(w io.Writer) error { return s.runFrontEnd(ctx, j, w) }
	if !s.usesBackEnd() {
		return frontEnd(output)
	}
	return s.translateIR(ctx, frontEnd, s.translationFlags(), output, j.messages)
}

// runFrontEnd calls the library, and writes the make rule if one is wanted.
func (s *session) runFrontEnd(ctx context.Context, j *job, w io.Writer) error {
	if s.DryRun {
		return nil
	}
	if s.Verbose {
		s.describeSearch(j.messages)
	}
	source, err := s.read(j.Input)
	if err != nil {
		return err
	}
	var result minicc.Result
	switch {
	case j.keepsIR:
		j.module, result, err = minicc.Compile(ctx, source, &s.Compiler)
	case s.Stage >= Preprocess:
		result, err = minicc.Preprocess(ctx, w, source, &s.Compiler, s.Listing)
	case s.Stage == Check:
		result, err = minicc.Check(ctx, source, &s.Compiler)
	default:
		result, err = minicc.WriteIR(ctx, w, source, &s.Compiler)
	}
	j.messages.add(result.Diagnostics...)
	if slices.ContainsFunc(result.Diagnostics, isFatal) {
		suggestPackages(j.messages, s.headerRequirements())
	}
	if os.Getenv("MINICC_STACK") != "" {
		j.messages.Write(result.Stack)
	}
	if err != nil {
		return err
	}

	headers := make([]string, len(result.Dependencies))
	for i, dependency := range result.Dependencies {
		headers[i] = dependency.Path
	}
	final := j.output
	if s.Stage == Link {
		final = s.program()
	} else if j.keepsIR {
		final = s.Output
	}
	if err := s.protect(headers, final, j.ruleFile); err != nil || j.ruleFile == "" {
		return err
	}
	return s.writeRule(j, result.Dependencies)
}

// isFatal is true of a header that is not found.
func isFatal(d minicc.Diagnostic) bool { return d.Severity == diag.SeverityFatal }

func (s *session) read(input Input) (source minicc.Source, err error) {
	source = minicc.Source{Name: input.Name, Preprocessed: input.Language == PreprocessedC}
	if input.Name == "-" {
		source.Name = "<stdin>"
		source.Text, err = io.ReadAll(s.In)
	} else {
		source.Text, err = os.ReadFile(input.Name)
	}
	if err != nil {
		return source, fileError("read", source.Name, err)
	}
	// There is room for this byte here, while the library would have to copy the text.
	if !bytes.HasSuffix(source.Text, []byte("\n")) {
		source.Text = append(source.Text, '\n')
	}
	return source, nil
}

// describeSearch lists the include directories, in the form that CMake reads.
func (s *session) describeSearch(w io.Writer) {
	quoted, angled := s.Compiler.SearchPath()
	list := func(form string, directories []string) {
		fmt.Fprintf(w, "#include %s search starts here:\n", form)
		for _, directory := range directories {
			if info, err := os.Stat(directory); err == nil && info.IsDir() {
				fmt.Fprintln(w, "", diag.Printable(directory))
			}
		}
	}
	list(`"..."`, quoted)
	list("<...>", angled)
	fmt.Fprintln(w, "End of search list.")
}

// compileOther hands assembly or IR to the back end.
func (s *session) compileOther(ctx context.Context, j *job, output io.Writer) error {
	flags := s.translationFlags()
	streams := Streams{Out: output, Err: j.messages}
	if j.Name == "-" {
		streams.In = s.In
	}
	if j.Language == AssemblerWithPP {
		ruleFlags, err := s.ruleFlags(j)
		if err != nil {
			return err
		}
		flags = slices.Concat(flags, s.AssemblerFlags, ruleFlags)
		if s.Stage == Scan {
			streams.Out = s.Out
		}
	}
	return s.translate(ctx, j.Input, flags, streams)
}

// translationFlags tells the back end what to make of one input.
func (s *session) translationFlags() []string {
	stages := [...]string{Link: "-c", Object: "-c", Assembly: "-S", Check: "-fsyntax-only", Preprocess: "-E", Scan: "-E"}
	flags := slices.Concat([]string{stages[s.Stage]}, s.CommonFlags, s.CodeFlags, s.sanitizerFlags())
	if s.EmitLLVM {
		flags = append(flags, "-emit-llvm")
	}
	return flags
}
