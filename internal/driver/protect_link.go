package driver

// The linker does not say what it reads until it is too late. So its arguments are read here, far enough to find
// any input that an output would replace.

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// linkerInputs returns the files that the command line has the linker read.
func (s *session) linkerInputs() (files []string) {
	arguments := slices.Clone(s.LinkFlags)
	for _, input := range s.Inputs {
		if input.Language == LinkerArgument {
			arguments = append(arguments, input.Name)
		} else if input.Language == LinkerFile {
			files = append(files, input.Name)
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
		if s.outputs.mayReplace(func(output string) bool { return slices.Contains(names, filepath.Base(output)) }) {
			files = append(files, findFile(directories, names))
		}
	}
	return files
}

// namedInScripts returns the words of any linker scripts and response files, if an output could be among them.
func (s *session) namedInScripts(inputs []string) (words []string) {
	const longestScript = 1 << 20
	isLinkable := func(name string) bool { return slices.Contains([]string{".o", ".a", ".so"}, filepath.Ext(name)) }
	if !s.outputs.mayReplace(isLinkable) {
		return nil
	}
	isSeparator := func(r rune) bool { return r <= ' ' || strings.ContainsRune(`(),"'`, r) }
	for _, name := range inputs {
		info, err := os.Stat(name)
		if err != nil || !info.Mode().IsRegular() || info.Size() > longestScript {
			continue
		}
		text, _ := os.ReadFile(name) // the linker reports a failure
		if !bytes.Contains(text, []byte{0}) {
			words = append(words, strings.FieldsFunc(string(text), isSeparator)...)
		}
	}
	return words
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
