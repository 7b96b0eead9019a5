package driver

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"minicc/diag"
	"minicc/internal/stack"
	"minicc/source"
	"minicc/target"
)

// Streams are the standard files of a run.
type Streams struct {
	In  io.Reader
	Out io.Writer
	Err *Log
}

// Print writes an answer to standard output.
func (s Streams) Print(text string) error {
	_, err := io.WriteString(s.Out, text)
	return writeError("-", err)
}

// A session is one run in progress.
type session struct {
	*Invocation
	Streams
	platform    *target.Target
	outputs     outputs
	temporaries temporaries
	backEnd     func() (backEnd, error) // looks on first use: writing IR needs none
	linker      *linkerCommand          // nil if clang links
	children    sync.RWMutex            // held for reading by each process, and each write that must not stop halfway
}

// Run does what an invocation asks. If ctx is cancelled, it stops the processes
// that it has started, removes its unfinished files and returns at once.
func Run(ctx context.Context, invocation *Invocation, streams Streams) error {
	return inSession(ctx, invocation, streams, func(s *session) error { return s.build(ctx) })
}

func inSession(ctx context.Context, invocation *Invocation, streams Streams, work func(*session) error) error {
	platform, err := invocation.Compiler.Platform()
	if err != nil {
		return err
	}
	s := &session{Invocation: invocation, Streams: streams, platform: platform}
	s.backEnd = sync.OnceValues(s.toolchain().findBackEnd)
	s.temporaries.host = s.Host
	defer s.temporaries.removeAll()

	// The work may be stuck in a read that nothing can cancel.
	done := make(chan error, 1)
	go func() {
		stack.Grow[[48 << 10]byte]()
		done <- work(s)
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		s.children.Lock() // for good: no process may start now, and no output change
		return ctx.Err()
	}
}

func (s *session) build(ctx context.Context) error {
	if len(s.Apple.Architectures) > 1 && len(s.Inputs) > 0 {
		return s.buildUniversal(ctx)
	}
	if s.Verbose || s.DryRun {
		fmt.Fprint(s.Err, s.Version())
		if len(s.Inputs) == 0 {
			return nil
		}
	}
	if err := s.usePrecompiled(); err != nil {
		return err
	}
	jobs, err := s.plan()
	if err != nil {
		return err
	}
	if err := s.showRemarks(jobs); err != nil {
		return err
	}
	s.findCheckLibrary()
	if s.usesBackEnd() {
		if err := s.chooseBackEnd(jobs); err != nil {
			return err
		}
	}
	if s.Stage == Link {
		if err := s.chooseLinker(ctx); err != nil {
			return err
		}
	}
	failure := s.runJobs(ctx, jobs)
	// Only now is it known what the jobs read. An editor needs the entry of a file with errors too.
	err = s.keep(s.Sides.Entry, func(w io.Writer) error { return s.writeEntries(w, jobs) })
	switch {
	case failure != nil:
		return failure
	case err != nil:
		return err
	case s.linksIR(jobs):
		return s.linkIR(jobs)
	case s.Stage == Link:
		start := time.Now()
		defer func() { s.showTime(s.Err, s.program(), "linking", time.Since(start)) }()
		return s.link(ctx, jobs)
	}
	return nil
}

// usesBackEnd reports whether C goes further than IR.
func (s *session) usesBackEnd() bool {
	if s.EmitLLVM {
		return s.Stage == Object && s.changesIR()
	}
	return s.Stage <= Assembly
}

// runJobs runs every job, even after one has failed, and shows their messages
// in the order of the inputs.
func (s *session) runJobs(ctx context.Context, jobs []*job) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var failure error
	s.outputs.areHeld = len(jobs) > 1 && len(s.outputs.existing) > 0
	for _, j := range jobs {
		if len(jobs) == 1 || j.output == "-" || j.ruleFile == "-" {
			j.err = s.runJob(ctx, j) // standard output is written in order
			continue
		}
		group.Go(func() error {
			j.err = s.runJob(ctx, j)
			return nil
		})
	}
	group.Wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, j := range jobs {
		s.Err.join(j.messages)
		if j.err != nil {
			s.Err.Report(j.err)
			failure = ErrReported
		}
	}
	return cmp.Or(s.outputs.release(), failure)
}

// explain says, under -v and -###, why a step is taken in one way.
func (s *session) explain(log *Log, place source.Position, reason string) {
	if s.Verbose || s.DryRun {
		log.add(diag.Diagnostic{Severity: diag.SeverityNote, Position: place, Message: reason})
	}
}

// showRemarks fails if the user has made one an error. A run that only links has no optimiser to tune.
func (s *session) showRemarks(jobs []*job) (failure error) {
	compiles := slices.ContainsFunc(jobs, func(j *job) bool { return j.Language.isC() })
	for _, remark := range s.Remarks {
		severity := s.Compiler.Messages.Severity(remark.Warning)
		isAboutC := remark.Warning == diag.IgnoredOptimization || remark.Warning == diag.IgnoredOption
		if severity == diag.SeverityIgnored || isAboutC && !compiles {
			continue
		}
		s.Err.add(diag.Diagnostic{Severity: severity, Message: remark.Text, Warning: remark.Warning.String()})
		if severity == diag.SeverityError {
			failure = ErrReported
		}
	}
	return failure
}
