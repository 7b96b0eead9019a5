// Package headers compiles each header of a current C library by itself. `make test-headers` runs it.
package headers

import (
	"flag"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"minicc"
)

var sysroots = flag.String("sysroots", "", "the path of the sysroots, up to the -amd64 or -arm64 at its end")

// A mode is a way to compile a header.
type mode struct {
	name     string
	optimize int
	macros   []string
	kernel   bool // try Linux's headers too, which no macro here changes
}

var modes = []mode{
	{name: "plain", kernel: true},
	{name: "gnu", macros: []string{"_GNU_SOURCE"}},
	{name: "fortify-2", optimize: 2, macros: []string{"_FORTIFY_SOURCE=2"}},
	{name: "fortify-2-gnu", optimize: 2, macros: []string{"_FORTIFY_SOURCE=2", "_GNU_SOURCE"}},
	{name: "fortify-3-gnu", optimize: 2, macros: []string{"_FORTIFY_SOURCE=3", "_GNU_SOURCE", "_FILE_OFFSET_BITS=64"}},
}

// A sysroot is what scripts/sysroot unpacks.
type sysroot struct{ directory, triple string }

func TestEveryHeaderCompiles(t *testing.T) {
	if *sysroots == "" {
		t.Skip("run make test-headers, which unpacks the sysroots")
	}
	for _, root := range []sysroot{
		{*sysroots + "-amd64", "x86_64-linux-gnu"},
		{*sysroots + "-arm64", "aarch64-linux-gnu"},
	} {
		for _, m := range modes {
			t.Run(root.triple+"/"+m.name, func(t *testing.T) {
				t.Parallel()
				root.compileAll(t, m)
			})
		}
	}
}

func (root sysroot) compileAll(t *testing.T, m mode) {
	headers := root.libcHeaders(t)
	if m.kernel {
		headers = root.allHeaders(t)
	}
	compiled := 0
	for _, header := range headers {
		text := "#include <" + strings.TrimPrefix(header, root.triple+"/") + ">\n"
		problem := root.compile(t, m, text)
		switch {
		case problem == nil:
			compiled++
		case !isPrivate.MatchString(problem.Message) && root.clangAccepts(t, m, text):
			t.Errorf("%s: %v: %s", header, problem.Position, problem.Message)
		}
	}
	t.Logf("%d of %d headers compile", compiled, len(headers))
	if compiled < len(headers)/2 {
		t.Errorf("only %d of %d headers compile", compiled, len(headers))
	}
}

// isPrivate matches the #error of a header that is not for programs to include. Asking clang would take long.
var isPrivate = regexp.MustCompile(`(?i)(never|do not|don't) (use|include) .*directly`)

// compile returns minicc's first error.
func (root sysroot) compile(t *testing.T, m mode, text string) *minicc.Diagnostic {
	options := minicc.DefaultOptions()
	options.Target = root.triple
	options.Sysroot = root.directory
	options.Code.Optimize = m.optimize
	options.Messages.NoWarnings = true
	for _, macro := range m.macros {
		options.Macros = append(options.Macros, minicc.Macro{Text: macro})
	}
	result, err := minicc.WriteIR(t.Context(), io.Discard, minicc.Source{Name: "one.c", Text: []byte(text)}, &options)
	if len(result.Diagnostics) > 0 {
		return &result.Diagnostics[0]
	}
	if err != nil {
		t.Fatal(err)
	}
	return nil
}

func (root sysroot) clangAccepts(t *testing.T, m mode, text string) bool {
	command := exec.Command("clang-22", "-fsyntax-only", "-fblocks", "-xc", "-")
	command.Args = append(command.Args, "--target="+root.triple, "--sysroot="+root.directory)
	if m.optimize > 0 {
		command.Args = append(command.Args, "-O2")
	}
	for _, macro := range m.macros {
		command.Args = append(command.Args, "-D"+macro)
	}
	command.Stdin = strings.NewReader(text)
	err := command.Run()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	return err == nil
}

func (root sysroot) libcHeaders(t *testing.T) []string {
	list, err := os.ReadFile(filepath.Join(root.directory, "libc-headers"))
	if err != nil || len(list) == 0 {
		t.Fatalf("%s lists no headers: %v", root.directory, err)
	}
	return strings.Fields(string(list))
}

// allHeaders leaves out those of other architectures.
func (root sysroot) allHeaders(t *testing.T) (headers []string) {
	visit := func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && strings.Contains(entry.Name(), "-linux-") && entry.Name() != root.triple:
			return fs.SkipDir
		case strings.HasSuffix(path, ".h"):
			headers = append(headers, path)
		}
		return nil
	}
	if err := fs.WalkDir(os.DirFS(filepath.Join(root.directory, "usr/include")), ".", visit); err != nil {
		t.Fatal(err)
	}
	return headers
}
