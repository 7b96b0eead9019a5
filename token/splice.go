package token

// Trigraphs and line splices (C17 5.1.1.2, phases 1 and 2) may fall anywhere,
// and almost never fall inside a token. When one might, the bytes from the
// token's start are copied without them and measured again.

import (
	"bytes"
	"strings"
)

// touchesSplice reports whether a splice or trigraph may have misled measure.
func (s *Scanner) touchesSplice(kind Kind, start, end int) bool {
	next := s.text[end]
	switch {
	case kind == unterminated, kind == Other, next == '\\':
		return true
	case next == '?' && (kind == Question || s.text[end+1] == '?'):
		return true
	case kind == String || kind == Char:
		return bytes.Contains(s.text[start:end], []byte("??"))
	case next == '.' || next == '%' || next == '\'':
		// measure has looked one byte further, for ... or %:%: or a digit separator.
		return s.text[end+1] == '\\' || s.text[end+1] == '?'
	}
	return false
}

// measureCleaned measures the token at start with splices and trigraphs
// resolved. It cleans a window that doubles until the token fits, so the work
// follows the length of the token and not that of the line.
func (s *Scanner) measureCleaned(start int) (kind Kind, spelling []byte, end int) {
	// Only what is inside the token is worth a complaint.
	report := s.report
	s.report = nil
	length := 0
	for window := 2 * longestUniversalName; ; window *= 2 {
		s.cleaned = s.cleaned[:0]
		c, i := s.logicalByte(start)
		for ; c != '\n' && len(s.cleaned) < window; c, i = s.logicalByte(i) {
			s.cleaned = append(s.cleaned, c)
		}
		s.cleaned = append(s.cleaned, '\n')
		kind, length = s.syntax.measure(s.cleaned)
		if c == '\n' || length+longestUniversalName < window {
			break
		}
	}
	s.report = report
	end = start
	for range length {
		_, end = s.logicalByte(end)
	}
	return kind, s.cleaned[:length], end
}

// logicalByte returns the first byte from i on that outlives phases 1 and 2, and the offset after it.
func (s *Scanner) logicalByte(i int) (c byte, next int) {
	i = s.skipSplices(i)
	if c := trigraphAt(s.text, i); c != 0 {
		if s.syntax.Trigraphs {
			s.problem(TrigraphConverted, i)
			return c, i + 3
		}
		s.problem(TrigraphIgnored, i)
	}
	return s.text[i], i + 1
}

// trigraphAt returns the character that a trigraph at text[i] stands for, or 0.
func trigraphAt(text []byte, i int) byte {
	const thirds, meanings = `=(/)'<!>-`, `#[\]^{|}~`
	if text[i] != '?' || text[i+1] != '?' {
		return 0
	}
	if which := strings.IndexByte(thirds, text[i+2]); which >= 0 {
		return meanings[which]
	}
	return 0
}

// skipSplices returns the offset after any line splices at i.
func (s *Scanner) skipSplices(i int) int {
	if c := s.text[i]; c != '\\' && c != '?' {
		return i
	}
	return s.skipSplicesSlowly(i)
}

// Like gcc and clang, skipSplicesSlowly forgives white space after the backslash.
func (s *Scanner) skipSplicesSlowly(i int) int {
	for {
		after := i + 1
		if s.syntax.Trigraphs && trigraphAt(s.text, i) == '\\' {
			after = i + 3
		} else if s.text[i] != '\\' {
			return i
		}
		newline := after
		for classOf(s.text[newline]) == classSpace {
			newline++
		}
		if s.text[newline] != '\n' {
			return i
		}
		if newline > after && s.text[after] != '\r' {
			s.problem(SpaceAfterBackslash, i)
		}
		i = newline + 1
	}
}

// spliceBefore returns where the splice that ends in this newline starts, or -1 if there is none.
func (s *Scanner) spliceBefore(newline int) int {
	i := newline - 1
	for i >= 0 && classOf(s.text[i]) == classSpace {
		i--
	}
	switch {
	case i >= 0 && s.text[i] == '\\':
		return i
	case i >= 2 && s.syntax.Trigraphs && trigraphAt(s.text, i-2) == '\\':
		return i - 2
	}
	return -1
}
