package driver

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"minicc/diag"
	"minicc/target"
)

// Streams are the standard files of a run.
type Streams struct {
	In  io.Reader
	Out io.Writer
	Err *Log
}

// A session is one run in progress.
type session struct {
	*Invocation
	Streams
	platform    *target.Target
	temporaries temporaries
	backEnd     func() (backEnd, error) // looks on first use: writing IR needs none
	children    sync.RWMutex            // each running process holds it for reading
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
	s := &session{Invocation: invocation, Streams: streams, platform: platform, backEnd: sync.OnceValues(findBackEnd)}
	defer s.temporaries.removeAll()

	// The work may be stuck in a read that nothing can cancel.
	done := make(chan error, 1)
	go func() { done <- work(s) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		s.children.Lock()
		defer s.children.Unlock()
		return ctx.Err()
	}
}

func (s *session) build(ctx context.Context) error {
	if s.Verbose || s.DryRun {
		fmt.Fprint(s.Err, s.Version())
		if len(s.Inputs) == 0 {
			return nil
		}
	}
	for _, option := range s.Unused {
		s.warnf("'%s' is unused, because only gcc reads it", option)
	}
	jobs, err := s.plan()
	if err != nil {
		return err
	}
	if s.usesBackEnd() && len(jobs) > 0 {
		b, err := s.backEnd()
		if err != nil {
			return err
		}
		if s.Compiler.Code.Optimize > 0 && !b.hasOpaquePointers() {
			s.warnf("the code is left unoptimised, since clang %d would do that wrongly: optimising needs clang 15 or later as the back end", b.version)
		}
		s.Compiler.Code.BackendVersion = b.version
	}
	switch err := s.runJobs(ctx, jobs); {
	case err != nil:
		return err
	case s.linksIR(jobs):
		return s.linkIR(jobs)
	case s.Stage == Link:
		return s.link(ctx, jobs)
	}
	return nil
}

// usesBackEnd reports whether C goes further than IR.
func (s *session) usesBackEnd() bool {
	return s.Stage < Assembly || s.Stage == Assembly && !s.EmitLLVM
}

// runJobs runs every job, even after one has failed, and shows their messages
// in the order of the inputs.
func (s *session) runJobs(ctx context.Context, jobs []*job) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var failure error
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
	return failure
}

func (s *session) warnf(format string, arguments ...any) {
	if !s.Compiler.Messages.NoWarnings {
		s.Err.add(diag.Diagnostic{Severity: diag.SeverityWarning, Message: fmt.Sprintf(format, arguments...)})
	}
}
