package driver

// An output appears whole or not at all: it is written beside its destination
// and renamed. What is not a regular file must not be replaced, so it is
// written to instead.

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"sync"
)

// produce makes what write writes the content of destination, if write succeeds.
// A new file gets the permissions in mode, less the umask.
func (s *session) produce(destination string, mode fs.FileMode, write func(io.Writer) error) error {
	if s.DryRun {
		return write(io.Discard)
	}
	var err error
	if destination == "-" {
		err = write(s.Out)
	} else if isReplaceable(destination) {
		err = s.replace(destination, mode, func(w io.Writer) error {
			if err := write(w); err != nil {
				return err
			}
			// Renaming over a file makes ext4 start writing to disk before it
			// returns, which takes longer than writing the IR did.
			os.Remove(destination)
			return nil
		})
	} else {
		err = writeThrough(destination, mode, write)
	}
	switch err.(type) {
	case *fs.PathError, *os.LinkError:
		return fileError("write", destination, err)
	}
	return err
}

// isReplaceable reports whether a name is free or is that of a regular file.
func isReplaceable(path string) bool {
	info, err := os.Lstat(path)
	return err != nil || info.Mode().IsRegular()
}

func (s *session) replace(destination string, mode fs.FileMode, write func(io.Writer) error) error {
	// filepath.Dir would shorten link/../ to the wrong directory.
	directory, _ := filepath.Split(destination)
	file, err := s.temporaries.create(directory+".minicc-"+strconv.FormatUint(rand.Uint64(), 36), mode)
	if err != nil {
		return err
	}
	if err := writeAndClose(file, write); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), destination); err != nil {
		return err
	}
	s.temporaries.keep(file.Name())
	return nil
}

// writeThrough serves devices, pipes and symbolic links. A link such as
// /dev/stdout may lead to a regular file, which is not opened, and so emptied,
// until all of its content is known.
func writeThrough(destination string, mode fs.FileMode, write func(io.Writer) error) error {
	if info, err := os.Stat(destination); err != nil || info.Mode().IsRegular() {
		var content bytes.Buffer
		if err := write(&content); err != nil {
			return err
		}
		return os.WriteFile(destination, content.Bytes(), mode)
	}
	file, err := os.OpenFile(destination, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return writeAndClose(file, write)
}

func writeAndClose(file *os.File, write func(io.Writer) error) error {
	if err := write(file); err != nil {
		file.Close()
		return err
	}
	return file.Close()
}

// content returns a function that writes data.
func content(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// fileError words the failure of a system call with the name that the user knows.
func fileError(verb, name string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot %s '%s': %w", verb, name, err)
}

// temporaries are the files that must not outlive a run. An interrupt removes
// them while jobs are still going, so after that no more are made.
type temporaries struct {
	mutex     sync.Mutex
	files     map[string]bool
	directory string // private, and made on first use
	removed   bool
}

// track runs create, and then counts path as temporary.
func (t *temporaries) track(path string, create func() error) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.removed {
		return context.Canceled
	}
	if err := create(); err != nil {
		return err
	}
	if t.files == nil {
		t.files = make(map[string]bool)
	}
	t.files[path] = true
	return nil
}

func (t *temporaries) create(path string, mode fs.FileMode) (file *os.File, err error) {
	err = t.track(path, func() error {
		file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		return err
	})
	return file, err
}

// keep stops counting path as temporary.
func (t *temporaries) keep(path string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	delete(t.files, path)
}

// path returns a name in the run's private directory.
func (t *temporaries) path(name string) (string, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.removed {
		return "", context.Canceled
	}
	if t.directory == "" {
		var err error
		if t.directory, err = os.MkdirTemp("", "minicc-"); err != nil {
			return "", fileError("make a directory in", os.TempDir(), err)
		}
	}
	return filepath.Join(t.directory, name), nil
}

func (t *temporaries) removeAll() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.removed = true
	for path := range t.files {
		os.Remove(path)
	}
	if t.directory != "" {
		os.RemoveAll(t.directory)
	}
}
