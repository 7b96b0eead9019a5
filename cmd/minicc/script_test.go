package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"minicc/internal/driver"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"minicc":        main,
		"minicc-on-mac": func() { mainOn(driver.Host{OS: "darwin", Arch: "arm64", Version: "14.5"}) },
	})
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
