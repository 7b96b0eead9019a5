package minicc_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"minicc"
)

func sourceOf(text string) minicc.Source {
	return minicc.Source{Name: "main.c", Text: []byte(text)}
}

func TestHeadersComeFromTheFileSystem(t *testing.T) {
	options := minicc.DefaultOptions()
	options.FileSystem = fstest.MapFS{"include/answer.h": {Data: []byte("#define ANSWER (HALF * 2)\n")}}
	options.IncludeDirs = []string{"include"}
	options.Macros = []minicc.Macro{{Text: "HALF=21"}}

	var text strings.Builder
	result, err := minicc.Preprocess(t.Context(), &text, sourceOf("#include <answer.h>\nANSWER"), &options, minicc.Listing{NoLineMarkers: true})
	if err != nil || strings.TrimSpace(text.String()) != "(21 * 2)" {
		t.Errorf("got %q, %v", text.String(), err)
	}
	if want := []minicc.Dependency{{Path: "include/answer.h"}}; !slices.Equal(result.Dependencies, want) {
		t.Errorf("the dependencies are %v, want %v", result.Dependencies, want)
	}

	if _, err := minicc.Check(t.Context(), sourceOf("#include <stdio.h>"), &options); !errors.Is(err, minicc.ErrFailed) {
		t.Errorf("a header outside the file system: got %v", err)
	}
}

func TestAnErrorIsDataAndWritesNothing(t *testing.T) {
	for _, text := range []string{"\nint x = missing;", "\n#include \"missing.h\""} {
		var module bytes.Buffer
		result, err := minicc.WriteIR(t.Context(), &module, sourceOf(text), nil)
		if !errors.Is(err, minicc.ErrFailed) || module.Len() > 0 || len(result.Diagnostics) != 1 || result.Stack != nil {
			t.Fatalf("%q: got %v, %d bytes, %v", text, err, module.Len(), result.Diagnostics)
		}
		if d := result.Diagnostics[0]; d.Position.Filename != "main.c" || d.Position.Line != 2 || !strings.Contains(d.Message, "missing") {
			t.Errorf("%q: got %v", text, d)
		}
	}
}

type panicking struct{}

func (panicking) Open(string) (fs.File, error) { panic("out of order") }

func TestAPanicIsAnInternalError(t *testing.T) {
	options := minicc.DefaultOptions()
	options.FileSystem = panicking{}
	result, err := minicc.Check(t.Context(), sourceOf("#include <a.h>\nint x;\n"), &options)
	if !errors.Is(err, minicc.ErrFailed) || len(result.Diagnostics) != 1 || !bytes.Contains(result.Stack, []byte("panicking")) {
		t.Fatalf("got %v, %v", err, result.Diagnostics)
	}
	if got, want := result.Diagnostics[0].Message, "internal error while compiling 'main.c': out of order"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if position := result.Diagnostics[0].Position; position.Filename != "main.c" || position.Line != 1 {
		t.Errorf("the error is at %v", position)
	}
}

func TestOtherErrorsAreReturned(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := minicc.Check(cancelled, sourceOf("int x;"), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled context: got %v", err)
	}

	reader, closed := io.Pipe()
	reader.Close()
	if _, err := minicc.WriteIR(t.Context(), closed, sourceOf("int x;"), nil); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a closed writer: got %v", err)
	}

	if _, err := minicc.Check(t.Context(), sourceOf("int x;"), &minicc.Options{Target: "vax"}); err == nil || errors.Is(err, minicc.ErrFailed) {
		t.Errorf("an unknown target: got %v", err)
	}
}

func TestConcurrentCallsAgree(t *testing.T) {
	source := sourceOf("#include <stdio.h>\nint main(void) { int n = 1; ^{ printf(\"%d\", n); }(); }\n")
	options := minicc.DefaultOptions()
	var modules [8]strings.Builder
	var group sync.WaitGroup
	for i := range modules {
		group.Go(func() {
			if result, err := minicc.WriteIR(t.Context(), &modules[i], source, &options); err != nil {
				t.Error(err, result.Diagnostics)
			}
		})
	}
	group.Wait()
	for i := range modules {
		if module := modules[i].String(); module != modules[0].String() || !strings.Contains(module, "@main(") {
			t.Fatalf("module %d differs or lacks main:\n%s", i, module)
		}
	}
}
