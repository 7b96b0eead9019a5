package driver

// The linker gets the output's real name where it can, because it records that name in symbol versions, maps and
// dependency files. The toolchain gives its command, or else clang is left to run it.

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minicc/source"
)

// chooseLinker settles how to link, before any job starts.
func (s *session) chooseLinker(ctx context.Context) error {
	var reason error
	s.linker, reason = s.toolchain().planLink()
	if reason == nil {
		return nil
	}
	b, err := s.backEnd()
	if err != nil {
		s.Err.Report(fmt.Errorf("cannot link without clang, because %v; and %w", reason, err))
		s.toolchain().adviseOnLink(ctx, s.Err)
		return ErrReported
	}
	s.explain(s.Err, source.Position{}, "clang links, because "+reason.Error())
	if s.LinkTimeOptimize {
		return s.checkOptimiser(b)
	}
	return nil
}

func (s *session) link(ctx context.Context, jobs []*job) error {
	inputs, err := s.linkInputs(ctx, jobs)
	if err != nil {
		return err
	}
	program := s.program()
	switch {
	case program == os.DevNull:
		return s.linkTo(ctx, jobs, inputs, program)
	case s.DryRun:
		return cmp.Or(s.linkTo(ctx, jobs, inputs, program), s.toolchain().finishLink(ctx, jobs, program))
	case program == "-" || !isReplaceable(program):
		return s.linkAndCopy(ctx, jobs, inputs)
	}
	if err := s.temporaries.adopt(program); err != nil {
		return err
	}
	if err := s.linkTo(ctx, jobs, inputs, program); err != nil {
		return err
	}
	s.temporaries.keep(program)
	return s.toolchain().finishLink(ctx, jobs, program)
}

// linkAndCopy serves an output that the linker would spoil: it replaces a symbolic link, and cannot seek in a pipe.
func (s *session) linkAndCopy(ctx context.Context, jobs []*job, inputs []string) error {
	program := s.program()
	staged, err := s.temporaries.path(filepath.Base(program))
	if err != nil {
		return err
	}
	if err := s.linkTo(ctx, jobs, inputs, staged); err != nil {
		return err
	}
	if program != "-" && isReplaceable(followLinks(program)) {
		if err := s.toolchain().finishLink(ctx, jobs, staged); err != nil {
			return err
		}
	}
	return s.produce(program, 0o777, func(w io.Writer) error {
		data, err := os.ReadFile(staged)
		if err != nil {
			return err
		}
		return content(data)(w)
	})
}

func (s *session) linkTo(ctx context.Context, jobs []*job, inputs []string, path string) error {
	flags, err := s.toolchain().outputFlags(jobs, path)
	if err != nil {
		return err
	}
	err = s.runLinker(ctx, append(flags, inputs...), operand(path))
	if err != nil && ctx.Err() == nil {
		s.toolchain().adviseOnLink(ctx, s.Err)
	}
	return err
}

func (s *session) runLinker(ctx context.Context, inputs []string, output string) error {
	streams := Streams{Out: s.Out, Err: s.Err}
	if s.linker != nil {
		arguments := s.linker.arguments(inputs, output)
		if s.Verbose && !s.DryRun { // as clang shows it, for CMake and Libtool
			fmt.Fprintln(s.Err, "", quoteAll([]string{s.linker.path}), quoteSome(arguments))
		} else {
			s.showCommand(s.Err, s.linker.path, arguments)
		}
		return s.runTool(ctx, tool{"the linker", s.linker.path, linkerEnvironment()}, arguments, streams)
	}
	b, err := s.backEnd()
	if err != nil {
		return err
	}
	arguments := slices.Concat([]string{"-Qunused-arguments"}, s.toolchain().clangFlags(), s.platform.BackEndFlags,
		s.CommonFlags, s.LinkFlags, s.libraryFlags())
	if s.Verbose {
		arguments = append(arguments, "-v") // CMake reads the linker's command line
	}
	if record := &s.Sides.Record; record.Wanted && s.LinkTimeOptimize {
		arguments = append(arguments, record.flags(record.File)...)
	}
	if s.LinkTimeOptimize && !b.hasOpaquePointers() {
		arguments = append(arguments, "-Wl,-plugin-opt=-opaque-pointers", "-O0")
	}
	return s.runBackEnd(ctx, slices.Concat(arguments, inputs, []string{"-o", output}), streams)
}

// linkerEnvironment has glibc give the linker its heap in huge pages, which saves it a sixth of its time.
// The user's own settings come last, and so prevail.
func linkerEnvironment() []string {
	const (
		variable = "GLIBC_TUNABLES"
		tuning   = "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x1000000:glibc.malloc.mmap_threshold=0x2000000"
	)
	return append(os.Environ(), variable+"="+strings.TrimSuffix(tuning+":"+os.Getenv(variable), ":"))
}

// linkInputs puts each job's object in the place of its input. The arguments are spelled for clang.
func (s *session) linkInputs(ctx context.Context, jobs []*job) ([]string, error) {
	var arguments []string
	for _, input := range s.Inputs {
		switch input.Language {
		case LinkerArgument:
			arguments = append(arguments, input.Name)
		case LinkerFile:
			// Left to itself, clang would compile a file with a name such as x.cu.
			arguments = append(arguments, "-Xlinker", operand(input.Name))
		default:
			if !s.precompiles(input) {
				arguments = append(arguments, operand(jobs[0].output))
			}
			jobs = jobs[1:]
		}
	}
	if s.platform.NoRelaxation {
		arguments = append(arguments, "-Wl,--no-relax")
	}
	if s.Compiler.Code.SplitStack && !s.NoDefaultLibraries {
		arguments = append(arguments, "-Wl,--wrap=pthread_create") // libgcc gives each thread its first piece
	}
	if s.NoDefaultLibraries {
		return arguments, nil
	}
	libraries, err := s.toolchain().supportLibraries(ctx)
	return append(arguments, libraries...), err
}

func (s *session) hasLinkFlag(prefix string) bool {
	return slices.ContainsFunc(s.LinkFlags, func(flag string) bool { return strings.HasPrefix(flag, prefix) })
}

func (s *session) namesLinker() bool {
	return s.hasLinkFlag("-fuse-ld=") || s.hasLinkFlag("--ld-path=")
}
