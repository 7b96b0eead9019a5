package driver

// No output may replace a file that the run reads, under any name.

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// checkOutputs refuses a run that would write over a file of the command line, or twice to one file.
func (s *session) checkOutputs(jobs []*job) error {
	if err := s.checkCollisions(jobs); err != nil {
		return err
	}
	outputs := []string{s.Sides.Entry}
	for _, j := range jobs {
		outputs = append(outputs, j.output, j.ruleFile)
		outputs = append(outputs, j.sides.names()...)
	}
	s.outputs.note(append(outputs, s.wholeOutput(jobs)))

	inputs := slices.Concat(s.inputFiles(), s.ArgumentFiles)
	if s.Stage == Link {
		linked := s.linkerInputs()
		inputs = slices.Concat(inputs, linked, s.namedInScripts(linked))
	}
	return s.protect(inputs)
}

// checkCollisions refuses a run in which an output would take the place of another.
func (s *session) checkCollisions(jobs []*job) error {
	placeOf := places()
	writers := make(map[string]string, len(jobs))
	for _, j := range jobs {
		if !namesFile(j.output) {
			continue
		}
		if other, taken := writers[placeOf(j.output)]; taken {
			return fmt.Errorf("'%s' and '%s' would both be compiled to '%s'", other, j.Name, j.output)
		}
		writers[placeOf(j.output)] = j.Name
	}
	if whole := s.wholeOutput(jobs); whole != "" {
		writers[placeOf(whole)] = whole
	}
	isOutput := func(name string) bool {
		_, taken := writers[placeOf(name)]
		return taken && namesFile(name)
	}
	entry := s.Sides.Entry
	if isOutput(entry) {
		return fmt.Errorf("the entry of -MJ and the output would both be written to '%s'", entry)
	}
	for _, j := range jobs {
		switch {
		case isOutput(j.ruleFile):
			return fmt.Errorf("the make rule and the output would both be written to '%s'", j.ruleFile)
		case namesFile(j.ruleFile) && namesFile(entry) && placeOf(j.ruleFile) == placeOf(entry):
			return fmt.Errorf("the make rule and the entry of -MJ would both be written to '%s'", entry)
		}
	}
	return s.checkRecordFile(jobs, isOutput, placeOf)
}

// places returns a function that gives one spelling for the names of a file, which need not exist yet.
func places() func(name string) string {
	directory, _ := os.Getwd() // without it, names are compared as they are written
	return func(name string) string {
		if filepath.IsAbs(name) {
			return filepath.Clean(name)
		}
		return filepath.Join(directory, name)
	}
}

// namesFile reports whether an output is wanted, and keeps only what is written to it last.
func namesFile(output string) bool { return output != "" && output != "-" && output != os.DevNull }

// wholeOutput returns the file that is made of all the jobs' results, or "" if there is none.
func (s *session) wholeOutput(jobs []*job) string {
	switch {
	case s.Stage == Link:
		return s.program()
	case len(jobs) > 0 && jobs[0].isLinked:
		return s.Output
	}
	return ""
}

// outputs are the files that a run will replace.
type outputs struct {
	existing map[fileIdentity]string

	// While several jobs run, what one has made waits, since another may yet read the file that it is to replace.
	areHeld bool
	mutex   sync.Mutex
	held    []heldOutput
	spared  map[string]bool
}

type heldOutput struct {
	destination string
	install     func() error
}

// note takes the names of all the outputs. A device such as /dev/null may be an input too.
func (o *outputs) note(names []string) {
	o.existing = make(map[fileIdentity]string)
	o.spared = make(map[string]bool)
	for _, name := range names {
		if name == "" || name == "-" {
			continue
		}
		info, err := os.Stat(name)
		if err == nil && info.Mode().IsRegular() {
			o.existing[identityOf(name, info)] = name
		}
	}
}

// mayReplace reports whether some output that exists already has a name that passes a test.
func (o *outputs) mayReplace(passes func(name string) bool) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(o.existing)), passes)
}

// deliver installs an output, now or when the jobs are done.
func (o *outputs) deliver(destination string, install func() error) error {
	if !o.areHeld {
		return install()
	}
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.held = append(o.held, heldOutput{destination, install})
	return nil
}

// release installs the outputs that have waited, but for those that have turned out to be inputs.
func (o *outputs) release() error {
	var failures []error
	for _, output := range o.held {
		if !o.spared[output.destination] {
			failures = append(failures, output.install())
		}
	}
	o.areHeld = false
	return errors.Join(failures...)
}

func (o *outputs) isSpared(destination string) bool {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.spared[destination]
}

// protect returns an error if one of the outputs is among some inputs.
func (s *session) protect(inputs []string) (failure error) {
	if len(s.outputs.existing) == 0 {
		return nil
	}
	for _, input := range inputs {
		info, err := os.Stat(input)
		if file, ok := s.In.(*os.File); ok && input == "-" {
			info, err = file.Stat()
		}
		if err != nil {
			continue
		}
		if output, found := s.outputs.existing[identityOf(input, info)]; found {
			s.outputs.mutex.Lock()
			s.outputs.spared[output] = true
			s.outputs.mutex.Unlock()
			failure = cmp.Or(failure, fmt.Errorf("the output '%s' would overwrite the input '%s'", output, input))
		}
	}
	return failure
}
