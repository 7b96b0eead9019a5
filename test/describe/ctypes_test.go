// Package describe tests descriptions of real headers: by the bindings that
// examples/ctypes makes of them, and by having clang check every figure in them.
package describe

import (
	"path/filepath"
	"testing"

	"minicc/test/internal/tools"
)

func TestBindingsCallTheLibraries(t *testing.T) {
	directory := t.TempDir()
	generator, shapes := filepath.Join(directory, "ctypes"), filepath.Join(directory, "libshapes.so")
	tools.Run(t, "go", "build", "-pgo=off", "-o", generator, "minicc/examples/ctypes")
	tools.Run(t, "clang-22", "-w", "-shared", "-fPIC", "testdata/shapes.c", "-o", shapes)
	for name, arguments := range map[string][]string{
		"c_zlib.py":   {"libz.so.1", "zlib.h", "zconf.h"},
		"c_sqlite.py": {"libsqlite3.so.0", "sqlite3.h"},
		"c_libc.py":   {"libc.so.6", "stdlib.h", "stdio.h", "signal.h", "math.h", "netinet/ip.h", "sys/epoll.h"},
		"c_shapes.py": {shapes, "testdata/shapes.h"},
	} {
		tools.WriteFile(t, directory, name, tools.Run(t, append([]string{generator}, arguments...)...))
	}
	got := tools.Run(t, "env", "PYTHONPATH="+directory, "python3", "testdata/use_bindings.py")
	if want := "zlib\nsqlite\nlibc\nstructures\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
