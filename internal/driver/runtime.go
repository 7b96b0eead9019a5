package driver

// The blocks runtime is compiled by minicc on first use and kept in a cache.
//
// It is linked statically, so no program depends on the cache. Each program and
// library that uses blocks then has a copy, and two measures make a process use
// only one of them: a program exports its copy to the libraries that it loads,
// and a library's symbols are unique (see archive.go) for when the program has
// none. A program's stay weak, so that it can define some of them itself.

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"minicc"
	"minicc/runtime"
)

// exportRuntime also keeps -Bsymbolic from binding a library to its own copy.
const exportRuntime = "-Wl,--export-dynamic-symbol=_Block_*,--export-dynamic-symbol=Block_size,--export-dynamic-symbol=_NSConcrete*"

// runtimeFiles are the paths of the compiled runtime in its two forms.
type runtimeFiles struct {
	object  string // works anywhere on a command line
	archive string // is linked only if it is needed
}

// blocksRuntime finds the runtime in a cache, or else builds it into the first
// cache that can be written. A file there appears whole and never changes
// meaning, so parallel runs need no lock: at worst, several do the same work.
func (s *session) blocksRuntime(ctx context.Context) (runtimeFiles, error) {
	name, err := s.runtimeName()
	if err != nil {
		return runtimeFiles{}, err
	}
	var object, archive []byte
	for _, cache := range []func() (string, error){userCache, temporaryCache} {
		var directory string
		if directory, err = cache(); err != nil {
			continue
		}
		files := runtimeFiles{filepath.Join(directory, name+".o"), filepath.Join(directory, name+".a")}
		if s.DryRun || hasContent(files.object) && hasContent(files.archive) {
			return files, nil
		}
		if object == nil {
			if object, archive, err = s.buildRuntime(ctx); err != nil {
				return files, fmt.Errorf("cannot compile the blocks runtime: %v", err)
			}
		}
		if err = errors.Join(s.replace(files.object, 0o644, content(object)), s.replace(files.archive, 0o644, content(archive))); err == nil {
			return files, nil
		}
	}
	return runtimeFiles{}, fmt.Errorf("the blocks runtime needs a cache: set XDG_CACHE_HOME to a directory that you can write (%w)", err)
}

// runtimeName differs for each build of minicc, back end and target, for a
// library, and for ThreadSanitizer.
func (s *session) runtimeName() (string, error) {
	b, err := s.backEnd()
	if err != nil {
		return "", err
	}
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	self, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	hash := fnv.New64a()
	fmt.Fprintln(hash, minicc.Version, self.Size(), self.ModTime().UnixNano(), b.version, s.platform.Name, s.linksLibrary(), s.Compiler.Code.SanitizeThread)
	hash.Write(runtime.Source())
	return fmt.Sprintf("blocks-%016x", hash.Sum64()), nil
}

func (s *session) buildRuntime(ctx context.Context) (object, archive []byte, err error) {
	b, err := s.backEnd()
	if err != nil {
		return nil, nil, err
	}
	options := minicc.DefaultOptions()
	options.Machine, options.Code.BackendVersion = s.platform.RuntimeFlags, b.version
	options.Target, options.Sysroot = s.Compiler.Target, s.Compiler.Sysroot
	options.Code.Optimize, options.Code.PIE = 2, 0
	if s.platform.HasCFProtection {
		options.Code.CFProtection = "full" // one object without it turns it off for the whole program
	}
	flags := []string{"-c", "-O2", "-fPIC"}
	if s.Compiler.Code.SanitizeThread {
		// It must see the atomic reference counts, or it takes the last release for a race.
		options.Code.SanitizeThread, flags = true, append(flags, "-fsanitize=thread")
	}
	options.Messages.NoWarnings = true
	writeIR := func(w io.Writer) error {
		result, err := minicc.WriteIR(ctx, w, minicc.Source{Name: "runtime.c", Text: runtime.Source()}, &options)
		s.Err.add(result.Diagnostics...)
		if slices.ContainsFunc(result.Diagnostics, isFatal) {
			suggestPackages(s.Err, s.headerRequirements())
		}
		return err
	}
	var output bytes.Buffer
	if err := s.translateIR(ctx, writeIR, flags, &output, s.Err); err != nil {
		return nil, nil, err
	}
	object = output.Bytes()
	symbols, err := exportSymbols(object, s.linksLibrary())
	if err != nil {
		return nil, nil, err
	}
	return object, archiveOf("blocks.o", object, symbols), nil
}

func (s *session) linksLibrary() bool { return slices.Contains(s.LinkFlags, "-shared") }

// hasContent is false for the empty file that a crash of the machine can leave.
func hasContent(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

func userCache() (string, error) {
	base, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	directory := filepath.Join(base, "minicc")
	return directory, os.MkdirAll(directory, 0o700)
}

// temporaryCache serves a user whose home is missing or read-only. Anybody can
// take a name in the temporary directory, so it must prove to be the user's own.
func temporaryCache() (string, error) {
	directory, err := filepath.Abs(filepath.Join(os.TempDir(), "minicc-cache-"+strconv.Itoa(os.Geteuid())))
	if err != nil {
		return "", err
	}
	if err := os.Mkdir(directory, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	info, err := os.Lstat(directory)
	if err == nil && !(info.IsDir() && isPrivate(info)) {
		err = fmt.Errorf("'%s' is not a private directory", directory)
	}
	return directory, err
}
