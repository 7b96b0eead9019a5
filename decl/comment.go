package decl

// The scanner drops comments without a trace, which keeps compiling fast. So
// they are found again in the text, in one pass over each file that is asked about.

import (
	"bytes"
	"sort"

	"minicc/source"
)

// A comment is one, or several on consecutive lines, as offsets in their file.
type comment struct {
	start, end int32
	trails     bool // there is code before it on its line
}

func (m *model) commentsOf(file *source.File) []comment {
	m.commentLock.Lock()
	defer m.commentLock.Unlock()
	list, known := m.comments[file]
	if !known {
		list = findComments(file.Text())
		m.comments[file] = list
	}
	return list
}

// findComments relies on the newline that ends every text.
func findComments(text []byte) (list []comment) {
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c > '/':
		case c == '"' || c == '\'':
			i = endOfLiteral(text, i)
		case c == '/' && (text[i+1] == '*' || text[i+1] == '/'):
			end := endOfComment(text, i)
			list = addComment(list, text, i, end)
			i = end - 1
		}
	}
	return list
}

// endOfLiteral returns the offset of the closing quote, or of the opening one if its line has no other.
func endOfLiteral(text []byte, start int) int {
	for i := start + 1; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == text[start] {
			return i
		}
		if text[i] == '\\' {
			i++
		}
	}
	return start
}

func endOfComment(text []byte, start int) int {
	isLine := text[start+1] == '/'
	for i := start + 2; ; i++ {
		if isLine {
			i += bytes.IndexByte(text[i:], '\n')
			if line := bytes.TrimRight(text[:i], "\r"); line[len(line)-1] != '\\' {
				return len(line)
			}
			continue
		}
		distance := bytes.IndexByte(text[i:], '/')
		if distance < 0 {
			return len(text) - 1
		}
		i += distance
		if i > start+2 && text[i-1] == '*' {
			return i + 1
		}
	}
}

// addComment joins a comment to the one above it. Below one that follows code, it must be in the same column.
func addComment(list []comment, text []byte, start, end int) []comment {
	indent := start
	for indent > 0 && (text[indent-1] == ' ' || text[indent-1] == '\t') {
		indent--
	}
	trails := indent > 0 && text[indent-1] != '\n'
	if n := len(list); n > 0 && !trails {
		above := &list[n-1]
		gap := bytes.TrimLeft(text[min(int(above.end), indent):indent], " \t\r")
		if len(gap) == 1 && (!above.trails || column(text, int(above.start)) == column(text, start)) {
			above.end = int32(end)
			return list
		}
	}
	return append(list, comment{int32(start), int32(end), trails})
}

func column(text []byte, offset int) (width int) {
	for _, c := range text[bytes.LastIndexByte(text[:offset], '\n')+1 : offset] {
		if c == '\t' {
			width |= 7
		}
		width++
	}
	return width
}

// commentOf returns the comment of the declaration that starts at one place and has its name at another, or nil.
func (m *model) commentOf(start, name source.Pos, ending byte) []byte {
	file := m.files.File(name)
	if file == nil {
		return nil
	}
	text, list := file.Text(), m.commentsOf(file)
	at := file.Offset(m.files.Site(name))
	first := at
	if start = m.files.Site(start); file.Contains(start) {
		first = file.Offset(start)
	}
	if ending == '\n' {
		first = max(bytes.LastIndexByte(text[:at], '#'), 0)
	}
	after := func(offset int) int {
		return sort.Search(len(list), func(i int) bool { return int(list[i].end) > offset })
	}
	if i := after(first) - 1; i >= 0 && leadsTo(list[i], text[list[i].end:first], ending) {
		return text[list[i].start:list[i].end]
	}
	if i := after(at); i < len(list) && int(list[i].start) > at && endsLine(text[at:list[i].start], ending) {
		if rest := bytes.TrimLeft(text[list[i].end:], " \t\r"); rest[0] == '\n' {
			return text[list[i].start:list[i].end]
		}
	}
	return nil
}

// leadsTo reports whether the text after a comment is all part of one declaration, with no blank line.
func leadsTo(c comment, between []byte, ending byte) bool {
	isBlank := false
	for _, b := range between {
		switch b {
		case ';', '{', '}', '#':
			return false
		case '\n':
			if isBlank || c.trails {
				return false
			}
			isBlank = true
		case ' ', '\t', '\r':
		default:
			if b == ending {
				return false
			}
			isBlank = false
		}
	}
	return true
}

// endsLine reports whether the text from a name to a comment is the rest of that declaration, on one line.
func endsLine(between []byte, ending byte) bool {
	if bytes.IndexByte(between, '\n') >= 0 {
		return false
	}
	if ending == '\n' {
		return true
	}
	_, rest, ends := bytes.Cut(between, []byte{ending})
	return !bytes.ContainsAny(between, "{}") && len(bytes.TrimSpace(rest)) == 0 && (ends || ending == ',')
}
