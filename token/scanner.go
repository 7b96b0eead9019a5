package token

// The scanner reads a file where it lies. The file's last newline is its
// sentinel: no token passes a newline, so only there does it look for the end.
//
// Names and the commonest punctuators are finished in Scan itself. Every other
// token is measured as if the text had no line splices or trigraphs, and only
// one that turns out to touch either is measured again (see splice.go).

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"minicc/source"
)

// Problem is something wrong with the text that the scanner has worked around.
type Problem uint8

const (
	UnterminatedComment Problem = iota
	UnterminatedLiteral
	SpaceAfterBackslash
	NullCharacter
	UnicodeSpace
	TrigraphConverted
	TrigraphIgnored
	InvisibleInName
	SymbolInName // a character that looks like a punctuator
	DollarInName
	MarkStartsName       // a combining character
	PageSpaceInDirective // a form feed or vertical tab
	CommentInComment
	LineCommentInC89
	CommentContinued // by a backslash, over a line that is not a comment
)

// Scanner cuts one text into tokens. A copy of a Scanner is a saved place.
type Scanner struct {
	// InDirective makes the end of the line a token, EndOfLine, that Scan never passes.
	InDirective bool

	// KeepComments makes comments outside directives into Comment tokens.
	KeepComments bool

	// Skipping says that the text is in a false branch and may hold anything.
	Skipping bool

	flags  Flags // owed to the next token
	offset int
	text   []byte
	base   source.Pos

	syntax   Syntax
	names    *Names
	report   func(Problem, source.Pos)
	reported int    // problems before this offset have been reported
	cleaned  []byte // a token without its splices, reused
}

// NewScanner returns a scanner with no text. It calls report, unless that is nil, for each problem.
func NewScanner(names *Names, syntax Syntax, report func(Problem, source.Pos)) Scanner {
	return Scanner{names: names, syntax: syntax, report: report}
}

// Start begins on text, whose first byte is at base. The text must end in a
// newline that no backslash escapes, as a source.Content does.
func (s *Scanner) Start(text []byte, base source.Pos) {
	s.text, s.base, s.offset, s.reported = text, base, 0, 0
	s.flags, s.InDirective = StartOfLine, false
}

// Pos returns the position of the next byte.
func (s *Scanner) Pos() source.Pos { return s.base + source.Pos(s.offset) }

// Scan stores the next token in t. After the last one it gives EOF for ever.
//
// Its time goes on mispredicted branches, so it takes the characters of a name
// a word at a time, with no branch on how many there are.
func (s *Scanner) Scan(t *Token) {
	text, i, flags := s.text, s.offset, s.flags
	for {
		for ; text[i] == ' '; i++ {
			flags |= LeadingSpace
		}
		c := text[i]
		switch class := classOf(c); {
		case class == classLetter && i+wordSize <= len(text):
			word := wordAt(text, i)
			length := leadingNameBytes(word)
			end := i + length
			for step := length; step == wordSize && end+wordSize <= len(text); end += step {
				step = leadingNameBytes(wordAt(text, end))
			}
			if classOf(text[end]) <= classIrregular {
				break
			}
			s.emit(t, Identifier, flags, 0, i, end)
			if length < wordSize {
				t.Name = s.names.intern(text[i:end], shortKey(word, length))
			} else {
				t.Name = s.names.intern(text[i:end], longKey(text[i:end]))
			}
			return

		case class == classSingle:
			s.emit(t, operators[c].alone, flags, 0, i, i+1)
			return

		case class == classNewline:
			if s.InDirective {
				s.emit(t, EndOfLine, 0, 0, i, i)
				return
			}
			if i+1 == len(text) {
				s.emit(t, EOF, StartOfLine, 0, i, i)
				return
			}
			i, flags = i+1, StartOfLine
			continue

		case class == classOperator:
			// Before a space or a name, an operator's first character is all of it.
			if next := classOf(text[i+1]); (next == classLetter || next >= classSpace) && operators[c].alone != EOF {
				s.emit(t, operators[c].alone, flags, 0, i, i+1)
				return
			}

		case class == classSpace:
			if (c == '\f' || c == '\v') && s.InDirective {
				s.problem(PageSpaceInDirective, i)
			}
			i, flags = i+1, flags|LeadingSpace
			continue
		}
		s.offset, s.flags = i, flags
		if s.scanGeneral(t) {
			return
		}
		i, flags = s.offset, s.flags
	}
}

func (s *Scanner) emit(t *Token, kind Kind, flags Flags, name Name, start, end int) {
	pos := s.base + source.Pos(start)
	t.Kind, t.Flags, t.Name, t.Pos, t.Spelling = kind, flags, name, pos, pos
	s.offset, s.flags = end, 0
}

// scanGeneral consumes what is at s.offset, and reports whether that was a token.
func (s *Scanner) scanGeneral(t *Token) bool {
	start := s.offset
	if end := s.skipSplices(start); end != start {
		s.offset = end
		return false
	}
	kind, length := s.syntax.measure(s.text[start:])
	end := start + length
	spelling := s.text[start:end]
	if s.touchesSplice(kind, start, end) {
		kind, spelling, end = s.measureCleaned(start)
	}

	flags := s.flags
	var name Name
	switch kind {
	case blockCommentStart, lineCommentStart:
		return s.scanComment(t, kind, start, end)
	case LBracket, RBracket, LBrace, RBrace, Hash, HashHash:
		if len(spelling) > len(kindNames[kind]) {
			flags |= Digraph
		}
	case Identifier:
		s.checkName(spelling, start)
		name = s.internIdentifier(spelling)
	case unterminated:
		s.problem(UnterminatedLiteral, start)
		kind, name = Other, s.names.InternBytes(spelling)
	case Other:
		if s.isOddSpace(spelling, start) {
			s.offset, s.flags = end, flags|LeadingSpace
			return false
		}
		fallthrough
	case Number, Char, String:
		if !s.Skipping {
			name = s.names.InternBytes(spelling)
		}
	}
	s.emit(t, kind, flags, name, start, end)
	return true
}

// internIdentifier gives every way to write an identifier the same name.
func (s *Scanner) internIdentifier(spelling []byte) Name {
	if bytes.IndexByte(spelling, '\\') < 0 {
		return s.names.InternBytes(spelling)
	}
	var decoded []byte
	for len(spelling) > 0 {
		r, length := decodeNamePart(spelling)
		decoded, spelling = utf8.AppendRune(decoded, r), spelling[length:]
	}
	return s.names.InternBytes(decoded)
}

// checkName complains of the first character that C does not allow there, or that a reader would not take for part of a name.
func (s *Scanner) checkName(spelling []byte, start int) {
	const greekQuestionMark, fullWidthFirst, fullWidthLast = 0x37e, 0xff01, 0xff5e
	if first, _ := decodeNamePart(spelling); isCombining(first) {
		s.problem(MarkStartsName, start)
	}
	for i, r := range string(spelling) {
		switch {
		case r == '$':
			s.problem(DollarInName, start+i)
			return
		case r < utf8.RuneSelf:
		case unicode.Is(unicode.Cf, r):
			s.problem(InvisibleInName, start+i)
			return
		case r == greekQuestionMark, fullWidthFirst <= r && r <= fullWidthLast && !unicode.In(r, unicode.L, unicode.N):
			s.problem(SymbolInName, start+i)
			return
		}
	}
}

// isOddSpace reports, and complains, if a stray character is to count as white space.
func (s *Scanner) isOddSpace(spelling []byte, offset int) bool {
	const endOfFileMark = 0x1a // DOS editors end a file with it
	switch r, _ := utf8.DecodeRune(spelling); {
	case r == 0:
		s.problem(NullCharacter, offset)
	case unicode.IsSpace(r):
		s.problem(UnicodeSpace, offset)
	default:
		return r == endOfFileMark && len(bytes.TrimSpace(s.text[offset+1:])) == 0
	}
	return true
}

func (s *Scanner) problem(problem Problem, offset int) {
	if s.report == nil || offset < s.reported || s.Skipping && problem != UnterminatedComment {
		return
	}
	s.reported = offset + 1
	s.report(problem, s.base+source.Pos(offset))
}

// Peek stores the next token that is not a comment in t, and leaves it unread.
func (s *Scanner) Peek(t *Token) {
	if s.KeepComments {
		ahead := *s
		ahead.KeepComments = false
		ahead.Scan(t)
		s.reported = ahead.reported
		return
	}
	s.Scan(t)
	s.offset, s.flags = int(t.Pos-s.base), t.Flags&(StartOfLine|LeadingSpace)
}

// AtLParen reports whether the next token is "(".
func (s *Scanner) AtLParen() bool {
	if s.text[s.offset] == '(' {
		return true
	}
	var next Token
	s.Peek(&next)
	return next.Kind == LParen
}

// AcceptLParen consumes a "(" that follows the last token with no space between, and reports whether it did.
func (s *Scanner) AcceptLParen() bool {
	i := s.skipSplices(s.offset)
	if s.text[i] != '(' {
		return false
	}
	s.offset = i + 1
	return true
}

// ScanHeaderName reads <name> or "name" in a directive, where a backslash
// escapes nothing and // starts no comment. It returns the spelling with its
// delimiters, or nil if no header name is next. The next call reuses the bytes.
func (s *Scanner) ScanHeaderName() (spelling []byte, pos source.Pos) {
	var next Token
	s.Peek(&next)
	open, i := s.logicalByte(s.offset)
	closing := open
	if open == '<' {
		closing = '>'
	} else if open != '"' {
		return nil, next.Pos
	}
	s.cleaned = append(s.cleaned[:0], open)
	for {
		var c byte
		if c, i = s.logicalByte(i); c == '\n' {
			return nil, next.Pos
		}
		s.cleaned = append(s.cleaned, c)
		if c == closing {
			s.offset, s.flags = i, 0
			return s.cleaned, next.Pos
		}
	}
}

// Join pastes two spellings, as ## does. It reports whether they make exactly one
// token, and if so stores that token's kind, name and Digraph flag in t.
func (s *Scanner) Join(t *Token, left, right string) bool {
	kind, length := s.measurePair(left, right)
	if length != len(left)+len(right) || kind >= FirstKeyword {
		return false
	}
	spelling := s.cleaned[:length]
	t.Kind, t.Name, t.Flags = kind, 0, t.Flags&^Digraph
	switch {
	case kind == Identifier:
		t.Name = s.internIdentifier(spelling)
	case !kind.IsPunctuator():
		t.Name = s.names.InternBytes(spelling)
	case string(spelling) == digraphs[kind]:
		t.Flags |= Digraph
	}
	return true
}

// NeedsSpace reports whether two tokens might be read differently if they were written side by side.
func (s *Scanner) NeedsSpace(left, right string) bool {
	if classOf(left[len(left)-1]) == classSingle || classOf(right[0]) == classSingle {
		return false
	}
	// These join only with a third token, into an ellipsis or a trigraph.
	if left == right && (left == "." || left == "?") {
		return true
	}
	_, length := s.measurePair(left, right)
	return length != len(left)
}

func (s *Scanner) measurePair(left, right string) (Kind, int) {
	s.cleaned = append(append(append(s.cleaned[:0], left...), right...), '\n')
	return s.syntax.measure(s.cleaned)
}
