package driver

// No output may replace a file that the run reads, under any name.

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// checkOutputs refuses a run that would write over a file of the command line, or twice to one file.
func (s *session) checkOutputs(jobs []*job) error {
	var outputs []string
	writers := make(map[string]string, len(jobs))
	for _, j := range jobs {
		outputs = append(outputs, j.output, j.ruleFile)
		if j.output == "" || j.output == "-" {
			continue
		}
		if other, taken := writers[filepath.Clean(j.output)]; taken {
			return fmt.Errorf("'%s' and '%s' would both be compiled to '%s'", other, j.Name, j.output)
		}
		writers[filepath.Clean(j.output)] = j.Name
	}
	inputs := slices.Concat(s.inputFiles(), s.ArgumentFiles)
	if s.Stage == Link {
		inputs = append(inputs, s.linkerInputs()...)
	}
	if whole := s.wholeOutput(jobs); whole != "" {
		outputs = append(outputs, whole)
		writers[filepath.Clean(whole)] = whole
	}
	for _, j := range jobs {
		_, taken := writers[filepath.Clean(j.ruleFile)]
		if taken && j.ruleFile != "-" && j.ruleFile != os.DevNull {
			return fmt.Errorf("the make rule and the output would both be written to '%s'", j.ruleFile)
		}
	}
	return s.protect(inputs, outputs...)
}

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

// protectIncluded is protect for the files that a job has found itself to need.
func (s *session) protectIncluded(j *job, files []string) error {
	return s.protect(files, j.output, j.ruleFile, s.wholeOutput([]*job{j}))
}

// protect returns an error if one of the outputs is among the inputs. A device such as /dev/null may be both.
func (s *session) protect(inputs []string, outputs ...string) error {
	written := make(map[fileIdentity]string)
	for _, output := range outputs {
		info, err := os.Stat(output)
		if err == nil && output != "-" && info.Mode().IsRegular() {
			written[identityOf(output, info)] = output
		}
	}
	if len(written) == 0 {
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
		if output, found := written[identityOf(input, info)]; found {
			return fmt.Errorf("the output '%s' would overwrite the input '%s'", output, input)
		}
	}
	return nil
}

// linkerInputs returns the files that the linker's own options have it read.
func (s *session) linkerInputs() (files []string) {
	arguments := slices.Clone(s.LinkFlags)
	for _, input := range s.Inputs {
		if input.Language == LinkerArgument {
			arguments = append(arguments, input.Name)
		}
	}
	var directories []string
	var libraries [][]string // for each -l, the names that the linker tries in a directory
	onlyStatic := false
	option := ""
	for _, word := range linkerWords(arguments) {
		switch option {
		case "-L":
			directories = append(directories, word)
		case "-l":
			libraries = append(libraries, libraryNames(word, onlyStatic))
		case "-T", "-R", "@", "-script", "-version-script", "-dynamic-list", "-retain-symbols-file", "-just-symbols":
			files = append(files, word)
		default:
			// Any other word may be the value of an option, as the output's name is of -soname.
			if strings.HasSuffix(word, ".o") || strings.HasSuffix(word, ".a") {
				files = append(files, word)
			}
		}
		switch word {
		case "-static", "-static-pie", "-Bstatic", "-dn":
			onlyStatic = true
		case "-Bdynamic", "-dy":
			onlyStatic = false
		}
		option = word
	}
	for _, names := range libraries {
		if slices.Contains(names, filepath.Base(s.program())) {
			files = append(files, findFile(directories, names))
		}
	}
	return files
}

// linkerWords splits arguments so that each of the linker's options has one dash, and its value follows it.
func linkerWords(arguments []string) (words []string) {
	for _, argument := range arguments {
		parts := []string{argument}
		if list, found := strings.CutPrefix(argument, "-Wl,"); found {
			parts = strings.Split(list, ",")
		}
		for _, part := range parts {
			switch {
			case part == "-Xlinker":
			case strings.HasPrefix(part, "@"):
				words = append(words, "@", part[1:])
			case len(part) > 2 && part[0] == '-' && strings.IndexByte("LlTR", part[1]) >= 0:
				words = append(words, part[:2], part[2:])
			case strings.HasPrefix(part, "--"):
				words = append(words, strings.SplitN(part[1:], "=", 2)...)
			case strings.HasPrefix(part, "-"):
				words = append(words, strings.SplitN(part, "=", 2)...)
			default:
				words = append(words, part)
			}
		}
	}
	return words
}

func libraryNames(library string, onlyStatic bool) []string {
	if name, isExact := strings.CutPrefix(library, ":"); isExact {
		return []string{name}
	}
	if onlyStatic {
		return []string{"lib" + library + ".a"}
	}
	return []string{"lib" + library + ".so", "lib" + library + ".a"}
}

// findFile returns the first regular file of one of the names, trying each directory in turn, or "".
func findFile(directories, names []string) string {
	for _, directory := range directories {
		for _, name := range names {
			if !filepath.IsAbs(name) {
				name = directory + "/" + name
			}
			if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
				return name
			}
		}
	}
	return ""
}
