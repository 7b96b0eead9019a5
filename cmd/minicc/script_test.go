package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the option tables in docs/cli.md")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"minicc": main})
}

// TestScripts runs each script in testdata, where minicc is the real command.
func TestScripts(t *testing.T) {
	cache := t.TempDir()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CACHE_HOME", cache)
			return nil
		},
	})
}

// TestManual keeps the end of docs/cli.md the same as the table of options.
func TestManual(t *testing.T) {
	const path, marker = "../../docs/cli.md", "<!-- The rest is written by: go test ./cmd/minicc -run Manual -update -->\n"
	manual, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(manual), marker)
	var want strings.Builder
	want.WriteString(prose + marker)
	for _, section := range describeOptions() {
		fmt.Fprintf(&want, "\n### %s\n\n| Option | Meaning |\n|---|---|\n", section.Title)
		for _, entry := range section.Entries {
			fmt.Fprintf(&want, "| `%s` | %s |\n", strings.Join(entry.Usages, "` `"), entry.Help)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(want.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if string(manual) != want.String() {
		t.Error("docs/cli.md is out of date: run go test ./cmd/minicc -run Manual -update")
	}
}
