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

// findComments goes from slash to slash, and relies on the newline that ends every text.
func findComments(text []byte) (list []comment) {
	for code := 0; ; { // an offset that is in no comment and no literal
		distance := bytes.IndexByte(text[code:], '/')
		if distance < 0 {
			return list
		}
		slash := code + distance
		code = pastLiterals(text, code, slash)
		if code > slash {
			continue
		}
		code++
		if text[code] == '*' || text[code] == '/' {
			code = endOfComment(text, slash)
			list = addComment(list, text, slash, code)
		}
	}
}

// pastLiterals returns an offset as it is, or the end of the literal that it is in.
func pastLiterals(text []byte, code, offset int) int {
	i := offset
	for i > code && (text[i-1] != '\n' || i > 1 && text[i-2] == '\\') {
		i--
	}
	for ; i < offset; i++ {
		if text[i] == '"' || text[i] == '\'' {
			i = endOfLiteral(text, i)
		}
	}
	return i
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

// A reader finds the lines and comments of declarations, soonest if each is near the last in its file.
type reader struct {
	m     *model
	files map[*source.File]*reading
	*reading
}

type reading struct {
	file     *source.File
	count    source.LineCount
	comments []comment
}

// enter makes a place's file the current one, and reports whether it has one.
func (r *reader) enter(site source.Pos) bool {
	if r.reading != nil && r.file.Contains(site) {
		return true
	}
	file := r.m.files.File(site)
	if file == nil {
		return false
	}
	if r.files[file] == nil {
		r.files[file] = &reading{file: file, comments: r.m.commentsOf(file)}
	}
	r.reading = r.files[file]
	return true
}

func (m *model) newReader() *reader { return &reader{m: m, files: map[*source.File]*reading{}} }

// line returns a place without its column.
func (r *reader) line(pos source.Pos) Place {
	site := r.m.files.Site(pos)
	if !r.enter(site) {
		return Place{}
	}
	name, line := r.file.PresumedFrom(&r.count, site)
	return Place{File: name, Line: line, IsSystem: r.file.IsSystemAt(site)}
}

// comment returns that of the first declaration that has one, or nil.
func (r *reader) comment(d *Declaration) []byte {
	if d.entity == nil {
		return r.commentOf(d.start, d.pos, d.ending)
	}
	for _, one := range d.entity.declarations {
		if text := r.commentOf(one.Start, one.Pos, d.ending); text != nil {
			return text
		}
	}
	return nil
}

// commentOf returns the comment of the declaration that starts at one place and has its name at another, or nil.
func (r *reader) commentOf(start, name source.Pos, ending byte) []byte {
	start, name = r.m.files.Site(start), r.m.files.Site(name)
	if !r.enter(name) {
		return nil
	}
	text, list, at := r.file.Text(), r.comments, r.file.Offset(name)
	first := at
	if r.file.Contains(start) {
		first = r.file.Offset(start)
	}
	if ending == '\n' {
		first = max(bytes.LastIndexByte(text[:at], '#'), 0)
	}
	i := sort.Search(len(list), func(i int) bool { return int(list[i].end) > first })
	if i > 0 && leadsTo(list[i-1], text[list[i-1].end:first], ending) {
		return text[list[i-1].start:list[i-1].end]
	}
	for i < len(list) && int(list[i].start) < at {
		i++
	}
	if i < len(list) && list[i].trails && endsLine(text[at:list[i].start], ending) {
		if rest := bytes.TrimLeft(text[list[i].end:], " \t\r"); rest[0] == '\n' {
			return text[list[i].start:list[i].end]
		}
	}
	return nil
}

// farthest bounds the bytes between a declaration and its comment, so that a file of one long line costs no more.
const farthest = 4096

// leadsTo reports whether the text after a comment is all part of one declaration, with no blank line.
func leadsTo(c comment, between []byte, ending byte) bool {
	isBlank := false
	for _, b := range between[:min(len(between), farthest)] {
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
	return len(between) <= farthest
}

// endsLine reports whether the text from a name to a comment is the rest of that declaration, on one line.
func endsLine(between []byte, ending byte) bool {
	if len(between) > farthest || bytes.IndexByte(between, '\n') >= 0 {
		return false
	}
	if ending == '\n' {
		return true
	}
	_, rest, ends := bytes.Cut(between, []byte{ending})
	return !bytes.ContainsAny(between, "{}") && len(bytes.TrimSpace(rest)) == 0 && (ends || ending == ',')
}
