package driver

// An optimisation record is a side file in which LLVM's passes say what they have done, and what they could not.

import (
	"cmp"
	"fmt"
	"slices"
)

// Record is what -fsave-optimization-record and its kin ask for.
type Record struct {
	Wanted bool
	File   string // "" for one that is named after the output
	Passes string // a regular expression, or "" for all
}

// flags has clang write the record to a file, or to one of its own choice for "".
func (r *Record) flags(file string) []string {
	flags := []string{"-fsave-optimization-record"}
	if file != "" {
		flags = append(flags, "-foptimization-record-file="+file)
	}
	if r.Passes != "" {
		flags = append(flags, "-foptimization-record-passes="+r.Passes)
	}
	return flags
}

// recordName is clang's, which in a link does not begin with the program's. It is "" if no pass runs.
func (s *session) recordName(j *job) string {
	r := &s.Sides.Record
	if !r.Wanted || !j.Language.hasIR() || !s.usesBackEnd() {
		return ""
	}
	stem := s.sideStem(j)
	if s.Stage == Link {
		stem = localName(j.Input, "")
	}
	return cmp.Or(r.File, stem+".opt.yaml")
}

// checkRecordFile refuses a name that the user has given to another output too.
func (s *session) checkRecordFile(jobs []*job, isOutput func(string) bool, placeOf func(string) string) error {
	file := s.Sides.Record.File
	if !namesFile(file) {
		return nil
	}
	writers := slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool { return j.sides.record == "" })
	if len(writers) == 0 {
		return nil
	}
	sides := writers[0].sides
	sides.record = ""
	isIt := func(other string) bool { return placeOf(other) == placeOf(file) }
	others := append(sides.names(), writers[0].ruleFile, s.Sides.Entry)
	if len(writers) > 1 || isOutput(file) || slices.ContainsFunc(others, isIt) {
		return fmt.Errorf("an optimisation record and another output would both be written to '%s'", file)
	}
	return nil
}
