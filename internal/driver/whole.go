package driver

import (
	"io"
	"slices"

	"minicc/ir"
)

// linksIR reports whether the run makes one module of several C files.
func (s *session) linksIR(jobs []*job) bool {
	return s.Stage == Assembly && s.EmitLLVM && s.Output != "" && len(jobs) > 1 &&
		!slices.ContainsFunc(jobs, func(j *job) bool { return !j.Language.isC() })
}

// linkIR writes the jobs' modules as one.
func (s *session) linkIR(jobs []*job) error {
	if s.DryRun {
		return nil
	}
	modules := make([]*ir.Module, len(jobs))
	for i, j := range jobs {
		modules[i] = j.module
	}
	whole, err := ir.Link(modules...)
	if err != nil {
		return err
	}
	return s.produce(s.Output, 0o666, func(w io.Writer) error {
		_, err := whole.WriteTo(w)
		return err
	})
}
