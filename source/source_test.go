package source

import (
	"slices"
	"sync"
	"testing"
)

func add(s *FileSet, name, text string, includedFrom Pos) *File {
	return s.Add(name, NewContent([]byte(text)), includedFrom, false)
}

func TestContentEndsInAPlainNewline(t *testing.T) {
	for text, want := range map[string]string{
		"":                "\n",
		"a":               "a\n",
		"a\n":             "a\n",
		"a\\":             "a\\\n\n",
		"a\\ \r\n":        "a\\ \r\n\n",
		"a??/\n":          "a??/\n\n",
		"\xef\xbb\xbfa\n": "a\n",
		"a\rb\r\nc\r":     "a\nb\r\nc\n",
	} {
		buffer := []byte(text + "!!")
		if got := string(NewContent(buffer[:len(text)]).text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
		if string(buffer) != text+"!!" {
			t.Errorf("the caller's buffer %q was changed to %q", text, buffer)
		}
	}
}

func TestPositions(t *testing.T) {
	s := NewFileSet()
	file := add(s, "a.c", "one\r\n\ttwo\nthree\nfour\n", NoPos)
	file.Renumber(file.Base()+10, "b.y", 40, true)
	var group sync.WaitGroup
	for offset, want := range map[Pos]string{0: "a.c:1:1", 2: "a.c:1:3", 6: "a.c:2:2", 10: "b.y:40:1", 17: "b.y:41:2"} {
		pos := file.Base() + offset
		group.Go(func() {
			if got := s.Position(pos).String(); got != want {
				t.Errorf("offset %d is at %s, want %s", offset, got, want)
			}
			if s.InSystemHeader(pos) != (offset >= 10) {
				t.Errorf("offset %d: InSystemHeader is wrong", offset)
			}
		})
	}
	group.Wait()
	for _, offset := range []Pos{17, 0, 12, 6} {
		want := s.Position(file.Base() + offset)
		if name, line := file.Presumed(file.Base() + offset); name != want.Filename || line != want.Line {
			t.Errorf("offset %d is presumed at %s:%d, want %s", offset, name, line, want)
		}
	}
	if got := string(s.LineText(file.Base() + 1)); got != "one" {
		t.Errorf("the first line is %q", got)
	}
	if s.Position(NoPos).IsValid() || s.InSystemHeader(NoPos) || s.LineText(NoPos) != nil {
		t.Error("NoPos names a place")
	}
}

func TestReadingOrder(t *testing.T) {
	s := NewFileSet()
	first := add(s, "<built-in>", "text", NoPos).Base()
	main := add(s, "main.c", "0123456789", NoPos).Base()
	outer := add(s, "outer.h", "0123456789", main+3).Base()
	inner := add(s, "inner.h", "0123456789", outer+5).Base()
	later := add(s, "later.h", "0123456789", main+7).Base()

	order := []Pos{first, main, main + 3, outer, outer + 5, inner, inner + 1, outer + 6, main + 4, later, main + 8}
	for i, a := range order {
		for j, b := range order {
			if s.Before(a, b) != (i < j) {
				t.Errorf("Before(%s, %s) is %v", s.Position(a), s.Position(b), i >= j)
			}
		}
	}
	if got := s.IncludeStack(inner); !slices.Equal(got, []Pos{main + 3, outer + 5}) {
		t.Errorf("the include stack is %v", got)
	}
}

func TestOffsetSpaceRunsOut(t *testing.T) {
	s, content := NewFileSet(), NewContent(make([]byte, 1<<20))
	count := 0
	for s.Add("big.h", content, NoPos, false) != nil && count < 5000 {
		count++
	}
	if count != 2047 {
		t.Errorf("%d files of 1 MiB fit in 2 GiB", count)
	}
}
